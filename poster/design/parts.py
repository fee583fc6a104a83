"""The parts of a sheet that can be hidden."""

PARTS = {
    "rulers": "The letters and numbers round the picture",
    "numerals": "The large number of each level",
    "parents": "The coordinates of the boards one move earlier",
    "verdicts": "The result under each board",
    "essay": "The text under the title",
    "counts": "How the number of boards comes down to 765",
    "key": "The diagram of one cell",
    "endings": "The chart of how games end",
    "howto": "How to play from the poster",
    "odds": "The odds against a random player",
    "colours": "The legend of the colours",
    "verified": "The line that counts the checks; they still run",
    "footer": "All that is not the picture",
    "text": "Every word and numeral",
}
OUTSIDE_THE_FOOTER = ("rulers", "numerals", "parents", "verdicts", "text")
OF_A_FIGURE = ("numerals", "parents", "verdicts", "colours", "text")
OWN_WORDS = {"essay-file": "essay", **{key: key for key in ("title", "subtitle", "essay", "credit", "logo", "link")}}
"""The settings that hold a designer's own words or logo, each with its name for `Design.shows`."""
