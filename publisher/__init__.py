"""Checked, translated, print-ready wargame scenarios."""
