"""The table server. It decides everything; the browser draws what it is sent."""
