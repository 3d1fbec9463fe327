"""The files of a new project or scenario."""
