"""A finished game, looked back on. The page, the offline app and the command all get this one review."""

from hocuslocus.review.answer import look_back, look_back_at_file
from hocuslocus.review.summary import MAX_BYTES, MAX_MOVES, Review, read, review

__all__ = ["MAX_BYTES", "MAX_MOVES", "Review", "look_back", "look_back_at_file", "read", "review"]
