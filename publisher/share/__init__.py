"""A club's own project, its site and the live preview."""
