"""The pictures to start from: the default and each preset, drawn by the pipeline.

A process of their own draws them, at a low priority. In a thread they would slow the user's first changes.
"""

import json
import os
import subprocess
import sys
from threading import Lock

from poster.design import presets
from poster.design.settings import Design
from poster.pipeline import Pipeline
from poster.studio.scene import scene

PICTURES = ("none", *presets.BUNDLED)
"""As values of `preset`."""
NICENESS = 5


class Gallery:
    """It draws nothing until the first picture is asked for, and each only once."""

    def __init__(self) -> None:
        self._scenes: list[bytes] = []
        self._process: subprocess.Popen[bytes] | None = None
        self._one_at_a_time = Lock()

    def scene(self, name: str) -> bytes:
        """As JSON. It is empty if the picture could not be drawn."""
        index = PICTURES.index(name)
        with self._one_at_a_time:
            self._process = self._process or _start_drawing()
            assert self._process.stdout
            while len(self._scenes) <= index:
                self._scenes.append(self._process.stdout.readline())
        return self._scenes[index]


def _start_drawing() -> subprocess.Popen[bytes]:
    """With this process's modules, whatever lies in the user's folder. It ends when nobody is left to read it."""
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
    )


def _print_scenes() -> None:
    if sys.platform != "win32":
        os.nice(NICENESS)
    pipeline = Pipeline()
    for name in PICTURES:
        poster = pipeline.draw(Design().with_settings({"preset": name}))
        print(json.dumps(scene([poster.page]), separators=(",", ":")), flush=True)


if __name__ == "__main__":
    _print_scenes()
