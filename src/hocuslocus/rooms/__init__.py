"""Seats, the lobby and who may move: a command becomes entries of a log. No I/O and no clock."""
