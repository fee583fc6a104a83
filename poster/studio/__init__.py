"""The studio of `watch`: the poster in a browser, with controls."""
