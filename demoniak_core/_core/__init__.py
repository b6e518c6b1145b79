"""The compiled core: folding, the word automaton, the placement check and the searches."""
