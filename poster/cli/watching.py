"""The command that opens the studio."""

from pathlib import Path
from typing import Annotated, Any

import typer

from poster.cli.flags import DesignFile
from poster.cli.messages import say
from poster.design.kinds import whole_number
from poster.design.settings import load_design
from poster.design.spelling import Spelling
from poster.errors import BadInput, blaming
from poster.files.paths import command_line


def watch(
    design: DesignFile = None,
    port: Annotated[str, typer.Option(metavar="N", help="If it is busy, a free one is used.")] = "8765",
    open_browser: Annotated[bool, typer.Option("--open/--no-open", help="Open the studio in a browser.")] = True,
    **settings: Any,
) -> None:
    """Design the poster in a browser, with controls and a picture that follows your files.

    \b
    Examples:
      ttt-poster watch
      ttt-poster watch poster.toml
    """
    load_design(None, settings)  # a file can be mended while it runs, but a flag cannot
    import webbrowser
    from threading import Thread

    from poster.studio.server import HOST, listen
    from poster.studio.studio import Studio, summary
    from poster.studio.watcher import Watcher

    with blaming("--port"):
        wanted = whole_number(0, 65535).parse(port)
    if design and not Path(design).is_file():
        raise BadInput(f"There is no file {design}. Make one with: {command_line('ttt-poster', 'init', design)}")
    watcher = Watcher(Path(design) if design else None, settings)
    try:
        with listen(wanted, Studio(watcher)) as server:
            state = watcher.redraw()
            Thread(target=server.serve_forever, daemon=True).start()
            address = f"http://{HOST}:{server.port}/"
            busy = "" if wanted in (0, server.port) else f"Port {port} is busy. "
            say(f"{busy}Previewing at {address} Press Ctrl-C to stop.")
            if open_browser:
                Thread(target=webbrowser.open, args=[address], daemon=True).start()
            while True:
                if state.error:
                    say(f"Error: {Spelling(design, settings)(state.error)}")
                elif state.drawing:
                    say(summary(state.drawing))
                watcher.wait_for_change()
                state = watcher.redraw()
    except KeyboardInterrupt:
        say("Stopped.")
