"""What the variants change: the themes and the end, the cards, head starts and vetoes."""
