"""Writing files so that a failure loses nothing."""

import os
import shutil
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from poster.errors import BadInput, WriteFailed


def refuse_overwriting(outputs: Collection[Path], inputs: Collection[Path]) -> None:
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
    """Write every file beside its target first, and only then rename them all into place."""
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
