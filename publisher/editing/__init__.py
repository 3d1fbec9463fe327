"""Changes to a project's files, made for someone who sees only the pages."""
