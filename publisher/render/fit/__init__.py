"""Making the text fit its pages, and checking that it did."""
