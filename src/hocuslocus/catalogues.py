"""Every language's messages."""

import json
from pathlib import Path

MESSAGES = Path(__file__).parent / "assets" / "messages"


def catalogues() -> dict[str, dict[str, str]]:
    """Each catalogue with its parts laid over it. A part's null takes a message away."""
    whole = {path.stem: json.loads(path.read_bytes()) for path in sorted(MESSAGES.glob("*.json"))}
    for code, messages in whole.items():
        for part in sorted(MESSAGES.glob(f"parts/*.{code}.json")):
            messages.update(json.loads(part.read_bytes()))
    return {
        code: {key: text for key, text in said.items() if text is not None} for code, said in whole.items()
    }
