"""Reads a user's logo and turns it into vectors or ink plates for the page."""
