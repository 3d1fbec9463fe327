"""The processes that carry out a build's steps, and what they do."""
