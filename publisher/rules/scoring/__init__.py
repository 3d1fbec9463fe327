"""A scenario lowered to one program of steps, and that program run on an end state."""
