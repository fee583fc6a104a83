"""Where results go, and writing them so that a failure loses nothing."""
