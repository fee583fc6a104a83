"""The layout engine. It measures in points, with y running down, and knows no file format."""
