"""The one-file web site."""
