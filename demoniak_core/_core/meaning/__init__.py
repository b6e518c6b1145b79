"""A theme's family, translations and links, by the numbers of keys."""
