"""The saves that are kept from the first release, and editing one as a user might."""

import json
from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "samples" / "v1"


def edited(sample, keys, value, folder):
    """A copy of a save, in a folder, with another value in the part of its state that the keys lead to."""
    data = json.loads(sample.read_bytes())
    part = data["state"]
    for key in keys[:-1]:
        part = part[key]
    part[keys[-1]] = value
    (path := folder / "edited.json").write_text(json.dumps(data))
    return path
