"""The JSON that the server sends, for mypy, OpenAPI and the client's types.

These are plain dicts at run time: nothing is validated on the way out.
"""
