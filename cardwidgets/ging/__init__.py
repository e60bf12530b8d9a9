"""All that is particular to Ging."""
