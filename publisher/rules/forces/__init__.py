"""What each side fields, and whether it can within its budget and limits."""
