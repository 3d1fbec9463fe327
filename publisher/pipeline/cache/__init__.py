"""Finished work, and the digests that say whether it still holds."""
