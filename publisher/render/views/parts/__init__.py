"""The parts of a scenario as blocks, which several documents show."""
