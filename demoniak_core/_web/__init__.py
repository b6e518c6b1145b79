"""The pages of `demoniak web`, and the Python that answers them."""
