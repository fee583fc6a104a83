"""The checks that every render runs: on the solved game, and on the laid-out page."""
