"""A scenario in one language to HTML and SVG, to PDF, and the check that it all fitted."""
