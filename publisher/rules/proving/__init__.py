"""What holds in every end state: the scoring program, handed to z3."""
