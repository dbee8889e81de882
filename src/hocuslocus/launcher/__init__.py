"""The process around the server: its port, its claim on a file, its terminal and its end."""
