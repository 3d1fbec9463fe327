"""Names, measurements and the legend."""
