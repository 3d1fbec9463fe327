"""Frozen types: what a scenario, a system and a quantity are."""

with_descriptions = True
"""Whether each key's docstring is read, for the schemas and translators' notes. A build's worker needs neither."""
