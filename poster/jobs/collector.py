"""Python's garbage collector, which would walk a page's many small objects several times and find nothing to free."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

FULL_EVERY = 50
"""Python does not count what skips its generations, and so might never look at the oldest of its own accord."""

_pauses = count(1)


@contextmanager
def collector_paused() -> Iterator[None]:
    """It is left as it was found. Among threads, whichever paused it starts it again.

    What was made meanwhile goes straight to the oldest generation, unless the host has frozen objects of its own.
    """
    if not gc.isenabled():
        yield
        return
    gc.collect(1 if next(_pauses) % FULL_EVERY else 2)  # or the host's young garbage would go there too
    try:
        gc.disable()
        yield
        if not gc.get_freeze_count():
            gc.freeze()
            gc.unfreeze()
    finally:
        gc.enable()
