"""Tables at which each player has a screen."""
