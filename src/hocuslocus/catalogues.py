"""Every language's messages."""

import json
from pathlib import Path

MESSAGES = Path(__file__).parent / "assets" / "messages"


def catalogues() -> dict[str, dict[str, str]]:
    return {path.stem: json.loads(path.read_bytes()) for path in sorted(MESSAGES.glob("*.json"))}
