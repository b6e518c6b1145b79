"""A table of Demoniak in the browser, built on the library's public API alone."""
