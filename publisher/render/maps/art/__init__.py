"""What stands on the table, as shapes and paints."""
