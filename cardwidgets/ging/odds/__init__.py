"""The odds of Ging, as charts."""
