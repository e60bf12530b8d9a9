"""The Avinas coach as a learner meets it: hints, review, puzzles and measured advice."""
