"""From a club's document to a scenario: read, outlined, and written as YAML."""
