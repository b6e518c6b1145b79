"""Compares records."""

import base64
import json

from demoniak_core._referee.house_format import upgraded


def content(text):
    """What a record says, whatever its version and the keys that it spells out as empty."""
    record = json.loads(text, object_hook=lambda o: {k: v for k, v in o.items() if v not in EMPTY})
    if "house" in record and record["version"] < 3:
        record["house"] = upgraded(record["house"])
    for event in record.get("events", ()):
        if event.get("word", "").startswith("~"):
            event["word"] = base64.b64decode(event["word"][1:]).decode()
    return {key: value for key, value in record.items() if key not in ("version", "checksum")}


EMPTY = (None, [])
