"""Work whose cost a user controls. It runs in processes that can be stopped at any moment."""
