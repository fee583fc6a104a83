"""Limits, and things that go wrong while a command runs. Existing files always survive."""

import os
import resource
import subprocess
from pathlib import Path

import pytest

from poster.typeset.colour import fogra39
from tests.support.command import COMMAND, LATE, QUICK, ROOT, refusal, refusal_here, run, run_after, run_here, snapshot
from tests.support.reading import assert_valid_pdf

TINY = "--from", "xox/oox/.x.", "--appendix", "none"
TO_STANDARD_OUTPUT = f"render --from {LATE} -o - --format svg"


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (1_000_000_000,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (60,) * 2)


def varied(*counts):
    return [
        "compare",
        *TINY,
        *(
            f"--vary={key}={','.join(map(str, range(count)))}"
            for key, count in zip(("title", "credit"), counts, strict=True)
        ),
    ]


@pytest.mark.parametrize(
    ("within", "beyond", "limit"),
    [
        ("--paper 200x100in", "--paper 201x100in", "200 in"),
        ("--paper 50x50mm", "--paper 49.9x50mm", "50 mm"),
        ("--paper 199x50in --press", "--paper 199.5x50in --press", "200 in"),
        ("--type-scale 0.7", "--type-scale 0.69", "0.7"),
        ("--type-scale 2", "--type-scale 2.01", "to 2"),
        ("--paper 189x189px", "--paper 188x189px", "189"),
        ("--paper 19200x189px", "--paper 19201x189px", "19,200"),
    ],
)
def test_each_side_of_a_limit_on_size(within, beyond, limit):
    assert limit in refusal_here("render", *TINY, *beyond.split())
    run_here("render", *TINY, *within.split())


@pytest.mark.parametrize(
    ("within", "beyond", "limit"),
    [
        ("--paper 14400x150pt --dpi 163 -o p.png", "--paper 14400x150pt --dpi 164 -o p.png", "32,767"),
        ("--paper 100x100in --dpi 200 -o p.png", "--paper 100x100in --dpi 201 -o p.png", "400 megapixels"),
        ("--paper 1760x2200mm --tile 108x108mm --overlap 0", "--paper 1761x2200mm --tile 108x108mm --overlap 0", "500"),
        ("--sheets 25x20 --tile A7", "--sheets 21x24 --tile A7", "500"),
        ("--layout puzzles --from=......... --count 200", "--layout puzzles --count 201", "200"),
    ],
    ids=lambda value: value[:30],
)
def test_each_side_of_a_limit_on_work(within, beyond, limit):
    assert limit in refusal("render", *TINY, *beyond.split(), preexec_fn=capped)
    run("render", *TINY, *within.split(), preexec_fn=capped)


def test_each_side_of_the_limits_on_words_and_ink():
    texts = {"--title": 500, "--subtitle": 500, "--credit": 500, "--essay": 10_000}
    limits = {flag: ("w" * most, "w" * (most + 1), f"{most:,}") for flag, most in texts.items()}
    limits["--link"] = f"https://a.org/{'w' * 486}", f"https://a.org/{'w' * 487}", "500"
    limits["--ink-limit"] = "400", "401", "400"
    for flag, (_, beyond, limit) in limits.items():
        assert limit in refusal_here("render", *TINY, flag, beyond)
    run("render", *TINY, *(f"{flag}={within}" for flag, (within, _, _) in limits.items()), preexec_fn=capped)


def test_the_limit_on_variants():
    assert "limit is 64" in refusal_here(*varied(13, 5))
    assert "64 variants" in run(*varied(8, 8), preexec_fn=capped).stderr


def test_the_limits_on_files():
    files = {
        "--theme": (b"#", 1),
        "--language": (b"#", 1),
        "--essay-file": (b"Words ![](data:image/png;base64," + b"A" * 999_000 + b")", 1),
        "--logo": (b'<svg xmlns="http://www.w3.org/2000/svg"><rect width="9" height="9"/></svg>', 20),
        "--font": ((ROOT / "fonts/NotoSans-Regular.ttf").read_bytes(), 100),
        "--icc": (fogra39().data, 100),
        "--": (b"#", 1),
    }
    within = []
    for flag, (start, megabytes) in files.items():
        file = Path(f"big{flag}.file")
        file.write_bytes(start.ljust(min(megabytes, 20) * 1_000_000))
        os.truncate(file, megabytes * 1_000_000 + 1)
        assert f"limit of {megabytes} MB" in refusal_here("render", *QUICK, flag, file), flag
        os.truncate(file, megabytes * 1_000_000)
        within += flag, file
    run("render", *QUICK, "-o", "p.svg", *within, preexec_fn=capped)
    for file in within[1::2]:
        file.unlink()


@pytest.fixture
def existing():
    Path("a.svg").write_text("old")
    Path("b.pdf").write_text("old")
    return snapshot()


def assert_one_line(done, expected):
    (line,) = done.stderr.splitlines()
    assert expected in line


def test_a_full_disk(existing):
    second_file_fails = (
        "import errno, os\ncalls = []\n"
        "def fsync(file):\n    calls.append(file)\n"
        "    if len(calls) == 2: raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))\n"
        "os.fsync = fsync"
    )
    assert_one_line(
        run_after(second_file_fails, "render", *QUICK, "-o", "a.svg", "-o", "b.pdf", status=1), "No space left"
    )
    assert snapshot() == existing


def test_a_write_that_the_system_cuts_short(existing):
    done = run(
        "render",
        *QUICK,
        "-o",
        "b.pdf",
        status=1,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50_000,) * 2),
        env={"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert_one_line(done, "Cannot write b.pdf")
    assert snapshot() == existing


@pytest.mark.parametrize("arguments", ["data", "list", "verify", TO_STANDARD_OUTPUT])
def test_standard_output_is_full(arguments):
    with Path("/dev/full").open("w") as full:
        assert_one_line(run(*arguments.split(), stdout=full, status=1, env={"PYTHONUNBUFFERED": ""}), "No space left")


@pytest.mark.parametrize("arguments", ["data", "list", "--help", "--version", TO_STANDARD_OUTPUT])
def test_standard_output_is_closed(arguments):
    assert_one_line(run(*arguments.split(), preexec_fn=lambda: os.close(1), status=1), "tandard output")


def test_a_file_needs_no_standard_output_and_a_result_no_standard_error():
    run("render", *QUICK, "-o", "p.pdf", preexec_fn=lambda: os.close(1))
    assert_valid_pdf("p.pdf")
    done = run("render", *QUICK, "-o", "-", "--format", "svg", preexec_fn=lambda: os.close(2))
    assert done.stdout.rstrip().endswith("</svg>")


def test_running_out_of_memory(existing):
    exhausted = "import os\nos.fsync = lambda file: bytearray(2_000_000_000)"
    done = run_after(exhausted, "render", *QUICK, "-o", "a.svg", "-o", "b.pdf", status=1, preexec_fn=capped)
    assert_one_line(done, "not enough memory")
    assert snapshot() == existing


def test_words_are_not_expanded_on_windows():
    as_on_windows = "import os, typer.core\ntyper.core.os = type('os', (), vars(os) | {'name': 'nt'})"
    run_after(as_on_windows, "init", "--subtitle", "~", "--title", "$HOME")
    assert {'subtitle = "~"', 'title = "$HOME"'} <= set(Path("poster.toml").read_text().splitlines())


@pytest.mark.parametrize("locked", [".", "b.pdf"])
def test_a_read_only_folder_or_file(existing, locked):
    Path(locked).chmod(0o555)
    # Root may write anywhere, unless it gives that right up.
    humble = ("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override") if os.geteuid() == 0 else ()
    done = run("render", *QUICK, "-o", "a.svg", "-o", "b.pdf", status=1, program=(*humble, COMMAND))
    Path(locked).chmod(0o755)
    assert_one_line(done, "Permission denied")
    assert snapshot() == existing


@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 130), ("SIGKILL", -9)])
def test_a_signal_in_mid_write(existing, name, status):
    signalled = f"import os, signal\nos.fsync = lambda file: signal.raise_signal(signal.{name})"
    done = run_after(signalled, "render", *QUICK, "-o", "a.svg", "-o", "b.pdf", status=status)
    assert snapshot().items() >= existing.items()
    if name != "SIGKILL":
        assert_one_line(done, "Interrupted")
        assert snapshot() == existing


def test_an_output_that_is_also_an_input():
    Path("design.svg").write_text('paper = "A1"')
    Path("link.svg").symlink_to("design.svg")
    for output in ("design.svg", "link.svg"):
        assert_one_line(run_here("render", "design.svg", "-o", output, status=2), "also an input")
    assert Path("design.svg").read_text() == 'paper = "A1"'


def test_a_link_is_followed_and_permissions_are_kept(existing):
    Path("b.pdf").chmod(0o600)
    Path("link.pdf").symlink_to("b.pdf")
    run_here("render", *QUICK, "-o", "link.pdf")
    assert Path("link.pdf").is_symlink()
    assert (Path("b.pdf").stat().st_mode & 0o777, Path("b.pdf").read_bytes()[:4]) == (0o600, b"%PDF")


def test_renders_to_the_same_file_at_once():
    racers = [
        subprocess.Popen([COMMAND, "render", *QUICK, "--title", "w" * size, "-o", "p.pdf"]) for size in (1, 9, 99)
    ]
    assert [racer.wait() for racer in racers] == [0, 0, 0]
    assert list(Path().iterdir()) == [Path("p.pdf")]
    assert_valid_pdf("p.pdf")


@pytest.mark.parametrize("arguments", ["data", "list", TO_STANDARD_OUTPUT])
def test_a_closed_pipe_ends_quietly(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    assert run(*arguments.split(), stdout=writer, status=1, env={"PYTHONUNBUFFERED": ""}).stderr == ""
    os.close(writer)


@pytest.mark.parametrize(
    "arguments", ["verify", "list", "render --help", "show k7", "init", "render --from xox/oox/.x. -o p.html"]
)
def test_a_terminal_that_is_not_utf_8(arguments):
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": "ascii"}
    done = run(*arguments.split(), env=ascii_only)
    assert (done.stdout + done.stderr).isascii()
    assert "\\x" not in done.stderr
