"""Which words exist, and how they are spelt."""
