"""Translations as a spreadsheet, there and back."""
