"""Planting faults."""

EXCERPT = {"from": "x../.o./...", "paper": "A1"}


def wrapped(owner, name, change):
    """A fault that gives `change` the real function and its arguments."""
    real = getattr(owner, name)
    return owner, name, lambda *arguments, **options: change(real, *arguments, **options)
