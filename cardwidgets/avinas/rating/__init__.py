"""How well the learner plays: the grade of each deal, the rating, and costly habits."""
