"""Finding the legal moves of a grid."""
