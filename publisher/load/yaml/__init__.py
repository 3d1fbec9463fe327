"""Text to a tree of located scalars: syntax, limits, the repair of slips, and one spelling for each thing."""
