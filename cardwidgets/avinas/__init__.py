"""All that is particular to Avinas."""
