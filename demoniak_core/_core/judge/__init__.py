"""Judging one move, or many, on a grid and under a theme."""
