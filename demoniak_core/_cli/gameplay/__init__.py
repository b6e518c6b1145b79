"""What the two games share at the keyboard: prompts, seats and saves."""
