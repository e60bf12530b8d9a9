"""What the coach and the computer players say. Each sentence is checked against the cards."""
