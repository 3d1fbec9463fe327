"""Messages out, catalogues in, their checks, typography and locale formats."""
