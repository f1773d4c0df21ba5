"""The HTTP interface and the socket. docs/http.md describes them."""
