"""What the odds lessons of every game share."""
