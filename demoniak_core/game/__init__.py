"""Whole games of Demoniak."""
