"""The page model, and setting type on it. It measures in points, with y running down, and knows no file format."""
