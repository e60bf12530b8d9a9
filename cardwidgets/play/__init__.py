"""What the tables of every game share: kept games, shared tables, the referee and the replay."""
