"""The notes round the picture: what they say, their diagrams, and how they are set on the sheet."""
