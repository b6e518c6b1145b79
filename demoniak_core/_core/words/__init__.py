"""The automaton of a lexicon's keys, and what is looked up or searched for in it."""
