"""The SVG exporters: one for browsers, and one for drawing programs."""
