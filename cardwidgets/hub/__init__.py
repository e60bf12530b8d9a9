"""The course on a JupyterHub: each pupil's server, and collecting their results."""

GROUP = "cardschool"
"""The Unix group whose members may sign in."""
