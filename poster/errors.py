"""The project's exceptions, and messages that remember which settings they mention."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from itertools import pairwise
from string import Formatter
from typing import Literal, NamedTuple, Self


class Mention(NamedTuple):
    """A reference, inside a message, to a setting or another option."""

    key: str
    value: str | Literal[False] | None = None
    """The value that the message suggests, if any. False means a switch that is turned off."""
    is_heading: bool = False
    """Whether the name stands before a colon, as the subject of the text that follows."""

    def as_flag(self) -> str:
        if self.value is False:
            return f"--no-{self.key}"
        if self.value is None:
            return f"--{self.key}"
        return f'--{self.key} "{self.value}"' if " " in self.value else f"--{self.key} {self.value}"


class Message(str):
    """An error's or a warning's text. It reads with flags, and `spelled` gives it in another front end's names.

        Message("{file} is too wide. Give `--margin {most}mm`, `--no-labels` or a larger `--paper`.", file=…, most=…)

    The template is a literal. All else goes in as a value, which is never respelled unless it is a message too.
    An f-string or `str.join` would leave only the flags: nest messages, or use `joined`.
    """

    parts: tuple[str | Mention, ...]

    def __new__(cls, template: str, /, **values: object) -> Self:
        return cls._of(_parts(template, values))

    @classmethod
    def _of(cls, parts: Iterable[str | Mention]) -> Self:
        flat = tuple(each for part in parts for each in (part.parts if isinstance(part, Message) else [part]))
        message = super().__new__(cls, _written(flat, Mention.as_flag))
        message.parts = flat
        return message

    def __str__(self) -> str:
        """Return this `Message` and not a plain copy, so that `str(error)` keeps the names of its settings."""
        return self

    def __reduce__(self) -> tuple[Callable[..., "Message"], tuple[object]]:
        return Message._of, (self.parts,)


def flag(key: str, value: object = None) -> Message:
    """Return a message that names one setting, with a value if one is given. A switch takes True or False."""
    if value is None or value is True:
        return Message._of([Mention(key)])
    return Message._of([Mention(key, value if value is False else str(value))])


def joined(separator: str, texts: Iterable[object]) -> Message:
    """Join texts as `str.join` does, but keep track of the settings that they mention."""
    return Message._of([part for text in texts for part in (separator, str(text))][1:])


def spelled(text: str, spell: Callable[[Mention], str]) -> str:
    """Return a message's text with each setting that it mentions written by `spell`. Plain text is unchanged."""
    return _written(text.parts, spell) if isinstance(text, Message) else text


def _written(parts: Iterable[str | Mention], spell: Callable[[Mention], str]) -> str:
    return "".join(
        part if isinstance(part, str) else spell(part._replace(is_heading=str(following).startswith(":")))
        for part, following in pairwise([*parts, ""])
    )


def _parts(template: str, values: Mapping[str, object]) -> Iterator[str | Mention]:
    """Split a message's template into plain text and mentions of the settings that stand between backticks."""
    prose, *rest = template.split("`")
    yield from _filled(prose, values)
    for flag, prose in zip(rest[::2], rest[1::2], strict=True):
        name, _, value = flag.removeprefix("--").partition(" ")
        key = name.format_map(values)
        if key.startswith("no-"):
            yield Mention(key.removeprefix("no-"), False)
        else:
            yield Mention(key, value.format_map(values) if value else None)
        yield from _filled(prose, values)


def _filled(prose: str, values: Mapping[str, object]) -> Iterator[str]:
    """Yield the pieces of a template with its {fields} filled in, keeping any value that is a `Message` intact."""
    formatter = Formatter()
    for literal, name, specification, conversion in formatter.parse(prose):
        if literal:
            yield literal
        if name is not None:
            value = formatter.convert_field(values[name], conversion)
            yield format(value, specification) if specification else str(value)


class PosterError(Exception):
    """The base of every error that the user is meant to read. Its message names the cause and the remedy."""

    exit_status = 1

    def __init__(self, message: str, setting: str | None = None) -> None:
        super().__init__(message)
        opening = next(iter(message.parts), None) if isinstance(message, Message) else None
        self.setting = setting or (opening.key if isinstance(opening, Mention) else None)
        """The key of the setting at fault, where one is. By default it is the one that the message opens with."""


class BadInput(PosterError, ValueError):
    """A setting or a file that the user gave cannot be used."""

    exit_status = 2


class CheckFailed(PosterError):
    """A check failed, so nothing was written."""


class WriteFailed(PosterError):
    """A file could not be written."""


@contextmanager
def blaming(source: str = "", setting: str | None = None) -> Iterator[None]:
    """Say what caused any `BadInput` that the block raises.

    `source`, the name of a file, key or flag, goes in front of the message. `setting` is recorded as the one at fault,
    unless the error already names one.
    """
    try:
        yield
    except BadInput as error:
        message = Message("{source}: {error}", source=source, error=error) if source else str(error)
        raise BadInput(message, error.setting or setting) from error.__cause__


def not_one_of(typed: str, what: str, allowed: Iterable[str], *, also: str = "") -> BadInput:
    """Return the error for a name that is not allowed. It suggests the nearest name and lists them all."""
    names = list(allowed)
    near = "".join(f" Did you mean {name}?" for name in get_close_matches(typed[:40].lower(), names, 1))
    return BadInput(f"{typed[:40]!r} is not {what}.{near} Choose from {', '.join(names)}{also}.")


def plural(count: int, noun: str) -> str:
    """Return a count with its English noun, such as "1 sheet" or "9 sheets"."""
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"
