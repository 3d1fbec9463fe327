"""A pack: its own pages, the rules that its missions share, each mission, and the forms for the day."""
