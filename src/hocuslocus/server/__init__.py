"""HTTP, WebSocket and limits: a thin skin over the hub."""
