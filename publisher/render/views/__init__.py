"""What each document shows, worked out and worded, for the templates to lay out."""
