import json
import os
import random
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import chdir
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from poster.design.settings import SETTINGS, load_design
from poster.design.toml_writer import record
from poster.studio.server import MOST_BYTES, listen
from tests.studio.studio import SMALL, ask, view
from tests.support.command import COMMAND, refusal_here, run_here, snapshot, watching

DESIGN = "my designs/it's.toml"
FLAGS = "--no-hints", "--sheets", "2x2", "--credit", "The club"
NAMING_FILES = [key for key, declared in SETTINGS.items() if "FILE" in declared.kind.metavar]
FOR_A_SHOP = "press", "crop-marks"


@pytest.fixture(scope="module")
def folder(tmp_path_factory, font_files):
    folder = tmp_path_factory.mktemp("studio")
    (folder / DESIGN).parent.mkdir()
    (folder / DESIGN).write_text(SMALL + 'theme = "theme.toml"\ndpi = 30\ngame = "perfect"')
    (folder / DESIGN).with_name("theme.toml").write_text('text = "#123456"')
    (folder / "other.toml").write_text("# A theme, or a language")
    shutil.copy(font_files["static"], folder / "DejaVu Serif")
    return folder


@pytest.fixture(scope="module")
def address(folder):
    with chdir(folder), pytest.MonkeyPatch.context() as patch:
        patch.setenv("SOURCE_DATE_EPOCH", "1700000000")  # for the tests' own renders too
        before = snapshot()
        with watching(DESIGN, "--port", "0", *FLAGS) as (_, address):
            yield address
        with chdir(folder):
            assert snapshot() == before


def test_the_command_and_the_design_file_make_the_downloads(address, folder, tmp_path):
    changes = {
        "title": '-x it\'s "$HOME" `id`\n& more!',
        "subtitle": "",
        "sheets": "none",
        "paper": "Arch B",
        "game": "none",
    }
    changes |= {"hide": "odds,key", "inks": "rgb(0, 0, 128), Brand=0/73/87/0", "font": "DejaVu Sans", "labels": False}
    shown = view(address, changes)
    shutil.copytree(folder, tmp_path, dirs_exist_ok=True)
    Path(DESIGN).with_name("copied.toml").write_text(shown["design"])
    run_here("render", "my designs/copied.toml", "-o", "file.pdf", "-o", "file.svg", "-o", "file.png")
    path = {"PATH": f"{Path(COMMAND).parent}{os.pathsep}{os.environ['PATH']}"}
    command = shown["commands"]["posix"] + " -o command.pdf -o command.svg -o command.png"
    subprocess.run(command, shell=True, check=True, capture_output=True, env=os.environ | path)
    for format in ("pdf", "svg", "png"):
        status, download = ask(address, f"/poster.{format}", {"changes": changes})
        assert status == 200
        assert download == Path(f"command.{format}").read_bytes() == Path(f"file.{format}").read_bytes()
    unchanged = ask(address, "/poster.svg", {"changes": {}})[1].decode()
    assert "#123456" in unchanged and "$HOME" not in unchanged


@pytest.mark.parametrize("format", ["pdf", "svg", "png"])
def test_an_appendix_that_is_a_file_of_its_own_is_downloaded(address, folder, tmp_path, format):
    with chdir(folder):
        run_here("render", DESIGN, *FLAGS, "-o", str(tmp_path / f"poster.{format}"))
    download = ask(address, f"/poster.{format}", {"changes": {}, "file": 1})[1]
    assert download == Path(f"poster-appendix.{format}").read_bytes()
    assert view(address, {})["contents"][format.upper()].endswith(", and the appendix")


def test_a_code_that_is_too_coarse_for_the_png_is_warned_of(address):
    for dpi, due in (("30", True), ("300", False)):
        warnings = view(address, {"link": "example.org", "dpi": dpi})["warnings"]
        assert any("may not scan from so few pixels. Give DPI" in warning for warning in warnings) == due


def test_any_changes_give_one_design_by_command_and_by_file(address, folder, tmp_path):
    shutil.copytree(folder, tmp_path, dirs_exist_ok=True)
    shown = {key: reading["value"] for key, reading in view(address, {})["readings"].items()}
    offers = {"essay": ["Mine.", ""], "sheets": ["none", "3x2"], "theme": ["mono"], "margin": ["auto", "12mm"]}
    offers |= {key: [True, False] for key, value in shown.items() if isinstance(value, bool) and key not in FOR_A_SHOP}
    chance = random.Random(1)
    for _ in range(8):
        changes = {key: chance.choice(offers[key]) for key in chance.sample(sorted(offers), 4)}
        Path(DESIGN).with_name("copied.toml").write_text(view(address, changes)["design"])
        flags = {"hints": False, "sheets": "2x2", "credit": "The club"}
        assert record(load_design("my designs/copied.toml")) == record(load_design(DESIGN, flags | changes))


def test_a_download_is_refused_as_render_refuses_it(address, folder):
    changes = {"press": True, "sheets": "none", "paper": "A6"}
    with chdir(folder):
        message = refusal_here("render", DESIGN, "--no-hints", "--credit", "The club", "--press", "--paper", "A6")
    status, body = ask(address, "/poster.pdf", {"changes": changes})
    assert status == 400
    assert "Not ready for the press" in message
    assert json.loads(body)["error"] == view(address, changes)["error"]
    assert json.loads(body)["error"].split(". ")[:2] == message.removeprefix("Error: ").split(". ")[:2]
    assert b"the limit is" in ask(address, "/poster.png", {"changes": {"dpi": "10000"}})[1]


@pytest.mark.parametrize("key", NAMING_FILES)
def test_no_setting_takes_a_file_from_the_page(address, folder, key):
    names = ["other.toml", " ./other.toml", str(folder / "other.toml"), "../missing.ttf", "~/missing", "a\\b"]
    for name in names + (["DejaVu Serif", " DejaVu Serif "] if "font" in key else []):
        shown = view(address, {key: name})
        assert "takes no files" in shown["error"]
        assert shown["blamed"] == key
        assert b"takes no files" in ask(address, "/poster.svg", {"changes": {key: name}})[1]
    assert "is not a setting" in view(address, {key.upper(): "other.toml"})["error"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.example"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "cross-site"},
        {"Sec_Fetch_Site": "same-site"},
    ],
)
def test_other_sites_are_refused(address, headers):
    for path in ("/", "/controls", "/events"):
        assert ask(address, path, **headers)[0] == 403
    for path in ("/view", "/poster.svg"):
        assert ask(address, path, {"changes": {}}, **headers)[0] == 403


def test_a_link_from_another_site_opens_the_page_and_nothing_else(address):
    link = {"Sec_Fetch_Site": "cross-site", "Sec_Fetch_Dest": "document"}
    assert [ask(address, path, **link)[0] for path in ("/", "/controls")] == [200, 403]


def test_bad_requests_are_refused(address):
    assert ask(address, "/view", {"changes": {}}, Content_Type="text/plain")[0] == 415
    assert ask(address, "/view", b"", Content_Length=str(MOST_BYTES + 1))[0] == 413
    assert ask(address, "/view", b"", Content_Length="-1")[0] == 411
    assert ask(address, "/view", b'{"changes": {}}'.ljust(MOST_BYTES))[0] == 200
    for body in (b"", b"\xff", b"[]", b"[" * 50_000, {"changes": {"theme": {"text": "red"}}}, {"changes": []}):
        assert ask(address, "/view", body)[0] == 400
    for file in ("1", -1, 2):
        assert ask(address, "/poster.svg", {"changes": {}, "file": file})[0] == 400
    for path in ("/other.toml", "/../other.toml", "/server.py", "/../server.py", "/poster.pdf"):
        assert ask(address, path)[0] == 404
    for key in SETTINGS:
        assert view(address, {key: "\0\ud800"}).keys() & {"error", "scene"}


@pytest.mark.parametrize(("system", "reuses"), [("linux", True), ("win32", False)])
def test_it_looks_up_no_name_and_shares_no_port_on_windows(monkeypatch, system, reuses):
    monkeypatch.setattr(socket, "getfqdn", None)
    monkeypatch.setattr(sys, "platform", system)
    with listen(0, None) as server:
        assert server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR) == reuses


def test_it_listens_here_alone_and_survives_a_busy_port_and_ctrl_c():
    with (
        socket.create_server(("127.0.0.1", 0)) as busy,
        watching("--from", "xox/.o./.x.", "--port", str(busy.getsockname()[1])) as (process, address),
    ):
        port = urlsplit(address).port
        rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()]
        assert [row[1] for row in rows if row[3] == "0A" and row[1].endswith(f":{port:04X}")] == [
            f"0100007F:{port:04X}"
        ]
        assert view(address, {})["commands"]["posix"] == "ttt-poster render --from xox/.o./.x."
        process.send_signal(signal.SIGINT)
        assert process.wait(10) == 0
        assert "Traceback" not in process.stderr.read()
    assert not snapshot()
