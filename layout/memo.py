"""Caches that live and die with an object."""

import weakref
from collections.abc import Callable
from functools import cache, partial
from types import MethodType
from typing import TypeVar, cast

Method = TypeVar("Method", bound=Callable[..., object])


def memoised(method: Method) -> Method:
    """A cached copy of a bound method, for its own object to keep.

    A plain `cache` would make a reference cycle. Each page would then linger until the collector found it,
    which took a third of the time of a redraw.
    """
    assert isinstance(method, MethodType)
    return cast(Method, cache(partial(method.__func__, weakref.proxy(method.__self__))))
