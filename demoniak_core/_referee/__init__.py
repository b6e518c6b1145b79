"""The rules of a word and of a move, and the verdicts that explain them."""
