"""Numbers for vector formats."""


def short(value: float, digits: int = 2) -> str:
    """A number in as few characters as PDF and SVG allow."""
    text = f"{value:#.{digits}f}".rstrip("0").rstrip(".")
    if not -1 < value < 1:
        return text
    return "0" if text in ("", "-0") else text.replace("0.", ".", 1)
