"""PDF to PDF: imposition, marks, colour, preflight. Knows nothing of scenarios."""
