"""What content streams refer to by name: fonts, other pages, images and colour spaces. Each is stored once."""

from collections.abc import Callable, Hashable
from hashlib import sha256
from typing import Any, cast

from poster import profiles
from poster.export.common import ExportOptions, short
from poster.export.pdf.content import Content
from poster.export.pdf.fonts import EmbeddedFont, Transcript
from poster.export.pdf.objects import File, Stream, UserDictionary, array, dictionary, name
from poster.fonts.face import Face
from poster.typeset.colour import require_distinct_names
from poster.typeset.page import PROCESS, Image, Page, Plate, Text


def _separation(plate: Plate) -> Any:
    """Return the PDF colour space that prints on one plate."""
    solid = array(*(short(share / 100, 4) for share in plate.cmyk))
    tint = dictionary(FunctionType=2, Domain=array(0, 1), C0=array(0, 0, 0, 0), C1=solid, N=1)
    return array(name("Separation"), name(plate.name), name("DeviceCMYK"), tint)


def _device_n(plates: tuple[Plate, ...]) -> Any:
    """Return the PDF colour space that prints on several plates at once, such as a spot ink on a coloured ground."""
    tint = Stream(_adding_up(plates), FunctionType=4, Domain=array(*(0, 1) * len(plates)), Range=array(*(0, 1) * 4))
    spots = UserDictionary({plate.name: _separation(plate) for plate in plates if plate not in PROCESS})
    names = array(*(name(plate.name) for plate in plates))
    return array(name("DeviceN"), names, name("DeviceCMYK"), tint, dictionary(Colorants=spots))


def _adding_up(plates: tuple[Plate, ...]) -> bytes:
    """Return a PDF function (ISO 32000-1, 7.10.5) that sums the plates' CMYK equivalents, for viewers to show."""
    count, steps = len(plates), []
    for channel in range(4):
        steps.append("0")
        for place, plate in enumerate(plates):
            if share := plate.cmyk[channel]:
                steps.append(f"{count - place + channel} index {share / 100:.4f} mul add")
    return f"{{{' '.join(steps)} {count + 4} 4 roll{' pop' * count}}}".encode()


class Resources:
    """The fonts, pages, images and colour spaces of one PDF. Each is stored once, and referred to by a name."""

    def __init__(self, file: File, options: ExportOptions) -> None:
        self._file, self.options = file, options
        self._fonts: dict[Face | None, EmbeddedFont] = {}
        self._objects: dict[Hashable, tuple[str, Any]] = {}
        self._plates: list[Plate] = []
        self._used: dict[str, dict[str, Any]] = {}
        """The resources of the page that is being drawn.

        A page lists only its own inks, as each is a plate to pay for.
        """
        self._font_names = dictionary()
        overprinting = {
            key: dictionary(Type=name("ExtGState"), OP=switch, op=switch, OPM=1)
            for key, switch in (("Over", "true"), ("Knock", "false"))
        }
        self._shared = {"Font": file.add(self._font_names), "ExtGState": file.add(dictionary(**overprinting))}
        if options.srgb:  # such a file names no ink's space, so this entry is free
            self._srgb = file.add(array(name("ICCBased"), Stream(profiles.SRGB.read_bytes(), N=3)))
            self._shared["ColorSpace"] = file.add(dictionary(DefaultRGB=self._srgb))

    def draw(self, page: Page) -> tuple[bytes, Any]:
        """Return a page's content stream and its resource dictionary."""
        outer, self._used = self._used, {}  # a page may hold another as a form
        content = Content(self).write(page)
        self._file.identify(content)
        used, self._used = self._used, outer
        return content, dictionary(**self._shared, **{kind: dictionary(**names) for kind, names in used.items()})

    def embed_fonts(self) -> None:
        """Store a subset of each font. Call this last, when the glyphs in use are known."""
        for font in self._fonts.values():
            self._font_names[font.resource] = font.embed(self._file)

    def _named(self, kind: str, key: Hashable, make: Callable[[], Any]) -> str:
        """Return the name of the object with this key, which `make` builds the first time, and list it for the page."""
        if key not in self._objects:
            reference = self._file.add(make())
            self._objects[key] = f"R{len(self._objects)}", reference
        label, reference = self._objects[key]
        self._used.setdefault(kind, {})[label] = reference
        return label

    def font(self, face: Face) -> EmbeddedFont:
        """Return the embedded font for a face, adding it to the file the first time."""
        if face not in self._fonts:
            self._fonts[face] = EmbeddedFont(face, f"F{len(self._fonts)}")
        return self._fonts[face]

    def transcribe(self, text: Text) -> str:
        """Return the operators for an invisible copy of a text, which can be searched and selected."""
        return cast(Transcript, self._fonts.setdefault(None, Transcript())).write(text)

    def colour_space(self, plates: tuple[Plate, ...]) -> str:
        """Store the colour space that prints on these plates, and return its name."""

        def make() -> Any:
            self._plates += plates
            require_distinct_names(self._plates)
            self._file.identify(repr(plates).encode())
            return _separation(plates[0]) if len(plates) == 1 else _device_n(plates)

        return self._named("ColorSpace", plates, make)

    def form(self, page: Page) -> str:
        """Store a page as a form that other pages can show, and return its name."""

        def make() -> Stream:
            content, resources = self.draw(page)
            box = array(0, short(-page.height), short(page.width), 0)
            return Stream(content, Type=name("XObject"), Subtype=name("Form"), BBox=box, Resources=resources)

        return self._named("XObject", page, make)

    def image(self, image: Image) -> str:
        """Store a raster picture in the PDF, with a mask for its transparent parts, and return its resource name."""
        width, height = image.screen.size
        common: dict[str, Any] = {"Type": name("XObject"), "Subtype": name("Image"), "Width": width, "Height": height}
        mask_entries: dict[str, Any]
        if self.options.srgb:
            samples, mask, space = image.screen.tobytes("raw", "RGB"), image.screen.tobytes("raw", "A"), self._srgb
            mask_key, mask_entries = "SMask", {"ColorSpace": name("DeviceGray"), "BitsPerComponent": 8}
        else:
            (plates, samples), mask = _samples(image), _stencil(image)
            label = self.colour_space(plates) if plates else None
            space = self._used["ColorSpace"][label] if label else name("DeviceCMYK")
            mask_key, mask_entries = "Mask", {"ImageMask": "true", "BitsPerComponent": 1}
        digest = sha256(sha256(samples).digest() + mask).digest()
        self._file.identify(digest)

        def make() -> Stream:
            masks: dict[str, Any] = {mask_key: Stream(mask, **common, **mask_entries)} if mask else {}
            return Stream(samples, ColorSpace=space, BitsPerComponent=8, **common, **masks)

        return self._named("XObject", (digest, width, space), make)


def _samples(image: Image) -> tuple[tuple[Plate, ...], bytes]:
    """Return the plates that an image prints on and its interleaved samples. Plain CMYK has no list of plates."""
    if not image.spots or not (bands := image.plates()):
        return (), image.inked.tobytes()
    samples = bytearray(len(bands) * image.inked.width * image.inked.height)
    for at, band in enumerate(bands.values()):
        samples[at :: len(bands)] = band.tobytes()
    return tuple(bands), bytes(samples)


def _stencil(image: Image) -> bytes:
    """Return a one-bit mask of the wholly transparent pixels, or nothing if there are none. PDF/X-1a allows it."""
    clear = image.screen.getchannel("A").point([255] + [0] * 255, "1")
    return clear.tobytes() if clear.getbbox() else b""
