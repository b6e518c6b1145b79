"""Compares records."""

import json


def content(text):
    """What a record says, whatever its version and the keys that it spells out as empty."""
    record = json.loads(text, object_hook=lambda o: {k: v for k, v in o.items() if v not in EMPTY})
    return {key: value for key, value in record.items() if key not in ("version", "checksum")}


EMPTY = (None, [])
