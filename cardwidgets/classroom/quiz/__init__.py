"""Making a quiz, giving it out and taking it."""
