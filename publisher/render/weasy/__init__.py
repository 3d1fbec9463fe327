"""All that touches WeasyPrint. No other package imports it."""
