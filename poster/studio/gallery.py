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
"""The gallery's pictures in order, each as a value of the `preset` setting."""
NICENESS = 5


class Gallery:
    """The scenes of the gallery's pictures. They are drawn once, starting when the first is asked for."""

    def __init__(self) -> None:
        self._scenes: list[bytes] = []
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = Lock()

    def scene(self, name: str) -> bytes:
        """Return the named preset's poster as JSON for the browser to paint, waiting until it is drawn.

        The result is empty if the drawing failed.
        """
        index = PICTURES.index(name)
        with self._lock:
            self._process = self._process or _start_drawing()
            assert self._process.stdout
            while len(self._scenes) <= index:
                self._scenes.append(self._process.stdout.readline())
        return self._scenes[index]


def _start_drawing() -> subprocess.Popen[bytes]:
    """Start the process that draws the pictures. It imports our modules, and never one in the user's folder."""
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
    )


def _print_scenes() -> None:
    """Draw the poster of each preset in the studio's gallery, and print it as one line of JSON for the browser."""
    if sys.platform != "win32":
        os.nice(NICENESS)
    pipeline = Pipeline()
    for name in PICTURES:
        poster = pipeline.draw(Design().with_settings({"preset": name}))
        print(json.dumps(scene([poster.page]), separators=(",", ":")), flush=True)


if __name__ == "__main__":
    _print_scenes()
