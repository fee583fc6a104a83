"""Numbers for vector formats."""


def short(value: float, digits: int = 2) -> str:
    """A number in as few characters as PDF and SVG allow."""
    text = f"{value:#.{digits}f}".rstrip("0").rstrip(".")
    if text.startswith(("0.", "-0.")):
        return text.replace("0.", ".", 1)
    return "0" if text in ("", "-0") else text
