"""Builds the shipped packs from pinned sources: `python -m lexicons build`."""
