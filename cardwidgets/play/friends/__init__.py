"""Games for several people: at one device, or each at their own in a room."""
