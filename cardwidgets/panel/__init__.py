"""What every panel is built on: events, drafts, the host and the look."""
