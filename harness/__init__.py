"""What the tests and the scripts both need. It imports neither."""
