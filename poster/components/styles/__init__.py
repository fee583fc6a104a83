"""A file for each `board-style`. Its first line describes it, and its class has its name."""
