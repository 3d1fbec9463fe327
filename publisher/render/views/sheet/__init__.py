"""The scoring sheet."""
