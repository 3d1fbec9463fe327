"""What is wrong or doubtful in a translation."""
