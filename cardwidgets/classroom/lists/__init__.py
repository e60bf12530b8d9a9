"""Class lists, as schools' systems and spreadsheets save them."""
