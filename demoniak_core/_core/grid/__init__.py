"""Moves, hands, the index of a grid and the rules of placement."""
