import shutil
import sys
import zipfile
from pathlib import Path

from build import ProjectBuilder
from build.env import DefaultIsolatedEnv

from tests.support.command import LATE, QUICK, ROOT, run, tool

PACKAGES = {"poster": "poster", "layout": "poster/layout", "fonts": "poster/fonts"}
"""Each folder, and where it is installed."""


def built_wheel():
    """By way of the source archive, from a copy whose links are plain files, as git makes them on Windows."""
    for folder in PACKAGES:
        shutil.copytree(
            ROOT / folder, Path("copy", folder), symlinks=True, ignore=shutil.ignore_patterns(".*", "__py*")
        )
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, "copy")
    links = [Path("copy/poster", name) for name in ("layout", "fonts")]
    for link in links:
        link.unlink()
        link.write_text(f"../{link.name}")
    with DefaultIsolatedEnv() as tools:  # `python -m build` would set one up for each step
        source = ProjectBuilder.from_isolated_env(tools, "copy")
        tools.install(source.build_system_requires)
        Path("unpacked").mkdir()
        tool("tar", "-xf", source.build("sdist", "dist"), "-C", "unpacked", "--strip-components=1")
        ProjectBuilder.from_isolated_env(tools, "unpacked").build("wheel", "dist")
    (wheel,) = Path("dist").glob("*.whl")
    expected = {
        f"{installed}/{file.relative_to(Path('copy', folder))}"
        for folder, installed in PACKAGES.items()
        for file in Path("copy", folder).rglob("*")
        if file.is_file() and file not in links
    }
    return wheel, expected


def test_the_wheel_installs_one_name_and_renders_without_cairo_or_system_fonts():
    wheel, expected = built_wheel()
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected
    tool(sys.executable, "-m", "venv", "--without-pip", "clean")
    tool(sys.executable, "-m", "pip", "--python", "clean/bin/python", "install", "--quiet", "--no-compile", wheel)

    outputs = "-o", "p.pdf", "-o", "p.svg", "-o", "p.html"
    Path("empty.conf").write_text("<fontconfig/>")
    bare = {
        "SOURCE_DATE_EPOCH": "1",
        "FONTCONFIG_FILE": str(Path("empty.conf").absolute()),
        "PATH": "",
        "PYTHONPATH": "",
        "PYTHONPYCACHEPREFIX": "",
    }
    installed = (str(Path("clean/bin/ttt-poster").absolute()),)
    run("render", *QUICK, *outputs, program=installed, env=bare, cwd="dist")
    run("render", *QUICK, *outputs, env={"SOURCE_DATE_EPOCH": "1"})
    assert all(Path("dist", name).read_bytes() == Path(name).read_bytes() for name in ("p.svg", "p.html"))
    assert Path("dist/p.pdf").read_bytes().startswith(b"%PDF-1.6")
    assert "clean/bin/python pycairo" in run("render", "-o", "p.png", program=installed, env=bare, status=2).stderr

    (site_packages,) = Path("clean/lib").glob("python*/site-packages")
    for name in ("layout", "fonts"):
        (site_packages / name).mkdir()
        for clashing in (site_packages / name / "__init__.py", Path(f"{name}.py")):
            clashing.write_text("raise SystemExit('This is not a part of poster')")
    Path("script.py").write_text(f"import poster\nposter.render(output='own.pdf', from_='{LATE}')")
    run("script.py", program=("clean/bin/python",), env=bare)
    assert Path("own.pdf").read_bytes().startswith(b"%PDF-1.6")
