"""What goes on a page."""
