import sys
import zipfile
from pathlib import Path

from tests.support.command import ROOT, run, tool


def test_the_wheel_renders_from_another_folder_without_cairo_or_system_fonts():
    tool(sys.executable, "-m", "build", "--wheel", "--outdir", "dist", ROOT)
    (wheel,) = Path("dist").glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert {"fonts/OFL.txt", "poster/profiles/LICENSE.txt"} <= set(archive.namelist())
    tool(sys.executable, "-m", "venv", "--without-pip", "clean")
    tool(sys.executable, "-m", "pip", "--python", "clean/bin/python", "install", "--quiet", "--no-compile", wheel)

    outputs = "-o", "p.pdf", "-o", "p.svg", "-o", "p.html"
    Path("empty.conf").write_text("<fontconfig/>")
    bare = {
        "SOURCE_DATE_EPOCH": "1",
        "FONTCONFIG_FILE": str(Path("empty.conf").absolute()),
        "PATH": "",
        "PYTHONPATH": "",
    }
    installed = (str(Path("clean/bin/ttt-poster").absolute()),)
    run("render", *outputs, program=installed, env=bare, cwd="dist")
    run("render", *outputs, env={"SOURCE_DATE_EPOCH": "1"})
    assert all(Path("dist", name).read_bytes() == Path(name).read_bytes() for name in ("p.svg", "p.html"))
    assert Path("dist/p.pdf").read_bytes().startswith(b"%PDF-1.6")
    assert (
        "clean/bin/python -m pip install pycairo"
        in run("render", "-o", "p.png", program=installed, env=bare, status=2).stderr
    )
