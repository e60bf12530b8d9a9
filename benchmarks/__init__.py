"""Speed, memory and playing strength. Run one with `python -m benchmarks.NAME`."""
