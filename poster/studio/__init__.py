"""The studio of `watch`: a live preview with controls."""
