"""The settings as Python keywords, for editors and type checkers. A test keeps them in step with `SETTINGS`."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from os import PathLike
from typing import Any, Literal, SupportsFloat, TypedDict

from poster.content.boards import Board

File = str | PathLike[str]


class FigureSettings(TypedDict, total=False):
    preset: Literal["tree", "river", "weave", "vortex", "play", "none"] | str | None
    from_: str
    order: Literal["catalogue", "value"] | str
    notes: Literal["full", "brief", "none"] | str
    columns: int | Literal["auto"] | None
    labels: bool
    hide: str | Collection[str]
    paper: str
    landscape: bool
    margin: str | None
    sheets: str | tuple[int, int] | None
    tile: str | None
    overlap: str
    game: str | int | Sequence[int] | None
    board_style: Literal["tiles", "blocks", "leaves", "solid"] | str
    children: Literal["auto", "squares", "list"] | str
    hints: bool
    theme: (
        Literal[
            "classic",
            "midnight",
            "mono",
            "bauhaus",
            "chalkboard",
            "dawn",
            "dusk",
            "linen",
            "primary",
            "orchard",
            "moonlit",
        ]
        | File
        | Mapping[str, Any]
    )
    colour_by: (
        Literal["flags", "value", "verdict", "symmetry", "odds", "player"]
        | str
        | Callable[[Board], str | SupportsFloat | None]
        | Mapping[Board, str | SupportsFloat | None]
    )
    background: str | None
    text_colour: str | None
    inks: str | Sequence[str] | Mapping[Any, str] | None
    language: Literal["en", "de", "es", "fr", "ja"] | File
    type_scale: float
    font: File | None
    title_font: File | None
    label_font: File | None
    font_face: str | None
    dpi: int
    outline_text: bool
    editable: bool
    colour_space: Literal["cmyk", "rgb"] | str
    pdf_standard: Literal["x4", "x1a", "none"] | str
    icc: File | None
    ink_limit: int | Literal["auto"] | None


class Settings(FigureSettings, total=False):
    layout: (
        Literal["matrix", "river", "connections", "rings", "strategy", "puzzles"]
        | str
        | Callable[[Board], Iterable[SupportsFloat]]
        | Mapping[Board, Iterable[SupportsFloat]]
    )
    landmarks: Literal["all", "none"] | str | Sequence[str] | Mapping[str, str]
    title: str
    subtitle: str | None
    dedication: str | None
    essay: str | None
    essay_file: File | None
    credit: str | None
    logo: File | None
    logo_size: str | None
    link: str | None
    count: int
    difficulty: Literal["mixed", "easy", "medium", "hard"] | str
    seed: int
    appendix: Literal["page", "file", "none"] | str
    press: bool
    bleed: str | None
    crop_marks: bool | None
