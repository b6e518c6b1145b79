"""The commands that judge and find moves: `check`, `place` and `hint`."""
