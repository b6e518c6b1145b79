"""What every command uses: options, input, output and drawings."""
