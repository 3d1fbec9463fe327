"""What to build, the cache, the workers and safe writing."""
