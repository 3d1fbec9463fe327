"""YAML to model, keeping each value's line and column."""
