"""The rules of Avinas and Ging."""
