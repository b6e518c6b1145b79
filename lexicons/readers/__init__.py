"""One module a source: each turns its files into plain Python values."""
