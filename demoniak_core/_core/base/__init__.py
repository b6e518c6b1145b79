"""Folding, the codes of faults, and small tools that know nothing of words or grids."""
