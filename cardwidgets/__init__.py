"""What a learner or a teacher meets."""
