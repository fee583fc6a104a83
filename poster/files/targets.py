"""Deciding where a job's results go, and writing them so that no other file is lost.

A derived file is one whose name we choose, such as an appendix next to a poster. It carries a mark of its name in its
settings, and may replace only a file of ours with the same mark.
"""

import os
import re
import shutil
import sys
import zlib
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import count, takewhile
from pathlib import Path
from typing import NamedTuple

from poster.errors import BadInput, Message, WriteFailed, blaming, flag, not_one_of
from poster.files.paths import file_to_write


def refuse_overwriting(outputs: Collection[Path], inputs: Collection[Path]) -> None:
    """Refuse outputs that would replace one of the inputs, or each other."""
    sources = {os.path.realpath(path) for path in inputs}
    targets = set()
    for path in outputs:
        target = os.path.realpath(path)
        if target in sources:
            raise BadInput(f"{path} is also an input. Choose another name for the output.")
        if target in targets:
            raise BadInput(f"{path} would be written twice. Choose another name for one of the outputs.")
        targets.add(target)


def write_all(contents: Mapping[Path, bytes]) -> None:
    """Write each file under a temporary name in its folder, and only then rename them all into place."""
    staged: dict[Path, Path] = {}
    path = Path()
    try:
        for path, data in contents.items():
            if path.exists() and not path.is_file():
                path.write_bytes(data)  # a device or a pipe must not be replaced; a folder fails here
                continue
            target = Path(os.path.realpath(path))
            target.parent.mkdir(parents=True, exist_ok=True)
            temporary = target.with_name(f".poster-{os.urandom(6).hex()}.tmp")
            staged[temporary] = target
            with temporary.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                target.open("ab").close()  # a rename would ignore that the file is read-only
                shutil.copymode(target, temporary)
        for temporary, path in staged.items():
            temporary.replace(path)
    except OSError as error:
        raise WriteFailed(f"Cannot write {path}: {error.strerror}. Choose another place, or make room.") from None
    finally:
        for temporary in staged:
            with suppress(OSError):
                temporary.unlink()


STANDARD_OUTPUT = Path("-")
OTHER_SPELLINGS = {"htm": "html", "jpeg": "jpg"}


class Output(NamedTuple):
    """A file to write, and its format."""

    path: Path
    format: str

    def sibling(self, ending: str) -> Path:
        """Return the path of a related file: poster.pdf and the ending "appendix" give poster-appendix.pdf."""
        return self.path.with_name(f"{self.path.stem}-{ending}{self.path.suffix}")

    @property
    def is_stream(self) -> bool:
        """Whether the output is standard output, a pipe or a device, next to which no other file can be put."""
        return self.path == STANDARD_OUTPUT or (os.path.exists(self.path) and not os.path.isfile(self.path))  # noqa: PTH110, PTH113


def usual_paths(stem: str, format: str | None, otherwise: Sequence[str] = ("pdf", "svg")) -> list[str]:
    """Return the files to write when the user names none: one in `format`, or else one in each of `otherwise`."""
    return [f"output/{stem}.{_format_name(each)}" for each in ([format] if format else otherwise)]


def _format_name(format: str) -> str:
    """Return a format's usual name, given an extension or any spelling of it."""
    name = format.strip(". ").lower()
    return OTHER_SPELLINGS.get(name, name)


def resolve(paths: Sequence[str | Path], format: str | None, formats: Collection[str]) -> list[Output]:
    """Pair each path with its format, which follows its extension. `format` is for a name with no known extension."""
    if format is not None and (format := _format_name(format)) not in formats:
        with blaming(flag("format")):
            raise not_one_of(format, "a format", formats)
    example = f"poster.{format or next(iter(formats))}"
    outputs = []
    for path in dict.fromkeys(file_to_write(each, example) for each in paths):
        suffix = _format_name(path.suffix)
        if suffix in formats and format not in (None, suffix):
            template = "{path} does not match `--format {format}`. Change one, or leave `--format` out."
            raise BadInput(Message(template, path=path, format=format))
        if suffix not in formats and not format:
            remedy = Message("Give `--format`") if path == STANDARD_OUTPUT else "End its name in"
            template = "The format of {path} is not known. {remedy} one of: {formats}."
            raise BadInput(Message(template, path=path, remedy=remedy, formats=", ".join(formats)))
        outputs.append(Output(path, format or suffix))
    return outputs


def deliver(contents: Mapping[Path, bytes]) -> None:
    """Write each file safely, and then send any content for the path "-" to standard output."""
    if STANDARD_OUTPUT in contents and not hasattr(sys.stdout, "buffer"):
        raise WriteFailed("Standard output is closed, or takes only text. Name a file instead.")
    write_all({path: data for path, data in contents.items() if path != STANDARD_OUTPUT})
    if STANDARD_OUTPUT in contents:
        try:
            sys.stdout.buffer.write(contents[STANDARD_OUTPUT])
            sys.stdout.buffer.flush()
        except BrokenPipeError:
            raise
        except OSError as error:
            raise WriteFailed(f"Cannot write to standard output: {error.strerror}.") from None


OUR_START = rb'%PDF-1\.\d\n%.{4} ReportLab|<svg xmlns="[^"]*" xmlns:xlink=|\x89PNG|\xff\xd8\xff'
"""The pattern of the first bytes of our files. Another program's document may include ours, and so its mark."""
OUR_PROOF = rb"; .*: must be (?:un)?sat\.\n\(set-option :produce-models"
START_BYTES = 1_000
MOST_NAMED = 3


def mark(path: Path) -> str:
    """Return the comment that shows, in a file's metadata, that this program wrote it as an extra page or an appendix.

    The comment holds a checksum of the file's name and not the name itself, which may be private.
    """
    return f"# Derived file {zlib.crc32(os.fsencode(path.name.casefold())):08x}"


def refuse_foreign(paths: Iterable[Path]) -> None:
    """Raise `BadInput` if a path for an extra page or an appendix holds a file that no earlier run wrote as one."""
    for path in paths:
        if os.path.lexists(path) and not _is_derived(path):
            raise BadInput(
                f"{path} would be replaced, and it was not written for this purpose. Move it, or rename the output."
            )


def left_over_pages(output: Output, pages: int) -> list[str]:
    """Return a warning that names any page files, beyond the first `pages`, left by an earlier run with more pages.

    They could be mistaken for part of this output.
    """
    following = takewhile(os.path.lexists, (output.sibling(str(number)) for number in count(pages + 1)))
    found = [str(path) for path in following if _is_derived(path)]
    names = ", ".join(found) if len(found) <= MOST_NAMED else f"{found[0]} to {found[-1]}"
    return [f"Left over from an earlier run with more pages, and not part of this one: {names}."] if found else []


def _is_derived(path: Path) -> bool:
    """Return whether this program wrote the file under this very name, and no other program has rewritten it."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(START_BYTES)
                if path.suffix == ".smt2":
                    return bool(re.match(OUR_PROOF, start))
                data = start + file.read() if re.match(OUR_START, start) else b""
            is_whole = path.suffix.lower() != ".pdf" or data.count(b"\n%%EOF") == 1  # an editor appends another
            return is_whole and mark(path).encode() in data.replace(rb"\000", b"")  # a PDF's strings may be UTF-16
    return False
