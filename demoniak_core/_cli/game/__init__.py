"""The commands of a whole game of Demoniak: `play`, `simulate`, and its side of `replay`."""
