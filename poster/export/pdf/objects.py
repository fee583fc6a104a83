"""The one module that touches reportlab.

It uses reportlab's document layer, not its canvas. The canvas cannot write an output intent or PDF/X's Info keys,
embeds no CFF font, names an unembedded Helvetica, and leaves spot colours out of forms.
"""

import os
import re
import zlib
from datetime import UTC, datetime
from hashlib import sha256
from threading import Thread
from typing import Any

from reportlab.pdfbase import pdfdoc

from poster.errors import BadInput

LONG_STREAM = 1_600_000
"""In bytes. A longer stream is compressed less, which takes a third of the time and leaves it a seventh larger."""
WORTH_A_THREAD = 20_000


def name(text: str) -> Any:
    """Return a PDF name, escaped as UTF-8. reportlab's own version lets a slash through, and garbles most scripts."""
    return "/" + re.sub(rb"[^\w+.-]", lambda match: b"#%02X" % ord(match[0]), text.encode()).decode()


def string(text: str) -> Any:
    return pdfdoc.PDFString(text)


def array(*values: Any) -> Any:
    return pdfdoc.PDFArrayCompact(values)


def dictionary(**entries: Any) -> Any:
    return pdfdoc.PDFDictionary(entries)


class UserDictionary(pdfdoc.PDFObject):  # type: ignore[misc]
    """A PDF dictionary whose keys may be any text, such as the names of spot inks, which reportlab would garble."""

    def __init__(self, entries: dict[str, Any]) -> None:
        self._entries = entries

    def format(self, document: Any) -> bytes:
        pairs = (
            b"%b %b" % (name(key).encode(), pdfdoc.format(value, document)) for key, value in self._entries.items()
        )
        return b"<<%b>>" % b" ".join(pairs)


class Stream(pdfdoc.PDFObject):  # type: ignore[misc]
    """A PDF stream.

    Unlike reportlab's own, it ends its data with the line break that ISO 32000-1, 7.3.8.1, asks for.
    """

    __RefOnly__ = 1

    def __init__(self, data: bytes, *, compress: bool = True, **entries: Any) -> None:
        self._data = data
        self._worker: Thread | None = None
        if compress and len(data) > WORTH_A_THREAD:
            self._worker = Thread(target=self._deflate)  # zlib runs while Python goes on
            self._worker.start()
        elif compress:
            self._deflate()
        self._entries = entries | ({"Filter": name("FlateDecode")} if compress else {})

    def _deflate(self) -> None:
        self._data = zlib.compress(self._data, 4 if len(self._data) > LONG_STREAM else 6)

    def format(self, document: Any) -> bytes:
        if self._worker:
            self._worker.join()
        head = dictionary(Length=len(self._data), **self._entries).format(document)
        return b"%b\nstream\n%b\nendstream\n" % (head, self._data)


def _now() -> datetime:
    """Return the present time, or the one in SOURCE_DATE_EPOCH, which makes a file reproducible."""
    epoch = os.environ.get("SOURCE_DATE_EPOCH", "").strip()
    try:
        return datetime.fromtimestamp(int(epoch), UTC) if epoch else datetime.now(UTC)
    except (ValueError, OverflowError, OSError):
        raise BadInput(
            f"SOURCE_DATE_EPOCH is {epoch[:40]!r}. Unset it, or give whole seconds since 1970, such as 1700000000."
        ) from None


class File:
    """A PDF that is being put together from objects."""

    def __init__(self, version: tuple[int, int]) -> None:
        self.created = _now()
        self._document = pdfdoc.PDFDocument(pdfVersion=version, invariant=0)

    def add(self, value: Any) -> Any:
        """Store an object, and return a reference to it."""
        return self._document.Reference(value)

    def identify(self, content: bytes) -> None:
        """Add some content to the hash from which the file's ID is made."""
        self._document.updateSignature(sha256(content).digest())  # its own MD5 is several times slower

    @property
    def id(self) -> bytes:
        return bytes(self._document.signature.digest())

    def finish(self, catalogue: Any, info: Any) -> bytes:
        """Return the bytes of the finished PDF, given its catalogue and its dictionary of metadata."""
        self._document.Catalog, self._document.info = catalogue, info
        return bytes(self._document.format())
