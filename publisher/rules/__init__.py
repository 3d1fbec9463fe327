"""The engine: expressions, dice, geometry, scoring, checks. No files, no language, no HTML."""
