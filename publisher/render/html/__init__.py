"""From views to a document's HTML and style sheets."""
