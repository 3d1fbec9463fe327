"""Writing catalogues: which are needed, and how translations are carried over."""
