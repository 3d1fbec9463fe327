"""Exact chances of dice, tables, pools and the length of the game."""
