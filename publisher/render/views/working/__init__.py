"""The worksheet in words. No frame inflects an author's label or changes its case: labels stand in quotes."""
