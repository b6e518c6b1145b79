"""The shared grid, and its picture, JSON and SVG forms."""
