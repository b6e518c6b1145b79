"""A recipe is a public module here, whose `build()` returns the bytes of its packs by name."""
