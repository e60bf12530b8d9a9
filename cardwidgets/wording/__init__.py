"""The rules, and what the engine refuses, in the learner's words."""
