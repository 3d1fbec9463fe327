"""Whether a force can be fielded within its budget and limits."""
