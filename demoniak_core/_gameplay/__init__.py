"""What both games share: history, records, decks, player names and seeded chance."""
