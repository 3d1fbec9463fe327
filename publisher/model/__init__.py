"""Frozen types: what a scenario, a system and a quantity are."""
