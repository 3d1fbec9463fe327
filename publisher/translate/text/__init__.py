"""One message to print: translated, filled in and typeset."""
