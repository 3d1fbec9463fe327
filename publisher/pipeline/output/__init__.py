"""The folders that are written to."""
