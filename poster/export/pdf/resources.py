"""What content streams refer to by name: fonts, other pages, images and colour spaces. Each is stored once."""

from collections.abc import Callable, Hashable
from hashlib import sha256
from typing import Any

from poster import profiles
from poster.export.common import ExportOptions, short
from poster.export.pdf.content import Content
from poster.export.pdf.fonts import EmbeddedFont, Transcript
from poster.export.pdf.objects import File, Stream, UserDictionary, array, dictionary, name
from poster.fonts.face import Face
from poster.typeset.page import PROCESS, Image, Page, Plate, Text
from poster.typeset.plates import require_distinct_names


def colour_space(plates: tuple[Plate, ...]) -> Any:
    return _separation(plates[0]) if len(plates) == 1 else _device_n(plates)


def _separation(plate: Plate) -> Any:
    solid = array(*(short(share / 100, 4) for share in plate.cmyk))
    tint = dictionary(FunctionType=2, Domain=array(0, 1), C0=array(0, 0, 0, 0), C1=solid, N=1)
    return array(name("Separation"), name(plate.name), name("DeviceCMYK"), tint)


def _device_n(plates: tuple[Plate, ...]) -> Any:
    """Several plates at once, as for the tint of a spot ink on a coloured ground."""
    tint = Stream(_adding_up(plates), FunctionType=4, Domain=array(*(0, 1) * len(plates)), Range=array(*(0, 1) * 4))
    spots = UserDictionary({plate.name: _separation(plate) for plate in plates if plate not in PROCESS})
    names = array(*(name(plate.name) for plate in plates))
    return array(name("DeviceN"), names, name("DeviceCMYK"), tint, dictionary(Colorants=spots))


def _adding_up(plates: tuple[Plate, ...]) -> bytes:
    """A calculator function (7.10.5), for viewers that lack the inks: the sum of their equivalents."""
    count, steps = len(plates), []
    for channel in range(4):
        steps.append("0")
        for place, plate in enumerate(plates):
            if share := plate.cmyk[channel]:
                steps.append(f"{count - place + channel} index {share / 100:.4f} mul add")
    return f"{{{' '.join(steps)} {count + 4} 4 roll{' pop' * count}}}".encode()


MITER_LIMIT = b"4 M\n"
"""As in SVG."""


class Store:
    """The resources of one file."""

    def __init__(self, file: File, options: ExportOptions) -> None:
        self.file, self.options = file, options
        self.fonts: dict[Face, EmbeddedFont] = {}
        self.transcript: Transcript | None = None
        self.objects: dict[Hashable, tuple[str, Any]] = {}
        self.plates: list[Plate] = []
        self._font_names = dictionary()
        overprinting = {
            key: dictionary(Type=name("ExtGState"), OP=switch, op=switch, OPM=1)
            for key, switch in (("Over", "true"), ("Knock", "false"))
        }
        self._shared = {"Font": file.add(self._font_names), "ExtGState": file.add(dictionary(**overprinting))}
        if options.srgb:  # such a file names no ink's space, so this entry is free
            self.srgb = file.add(array(name("ICCBased"), Stream(profiles.SRGB.read_bytes(), N=3)))
            self._shared["ColorSpace"] = file.add(dictionary(DefaultRGB=self.srgb))

    def draw(self, page: Page) -> tuple[bytes, Any]:
        """A page's content stream, and its resource dictionary."""
        resources = Resources(self)
        content = MITER_LIMIT + bytes(Content(resources, self.options).ground(page).add(page.items))
        self.file.identify(content)
        return content, dictionary(
            **self._shared, **{kind: dictionary(**used) for kind, used in resources.used.items()}
        )

    def embed_fonts(self) -> None:
        """Call it last, when the glyphs in use are known."""
        for font in [*self.fonts.values(), *([] if self.transcript is None else [self.transcript])]:
            self._font_names[font.resource] = font.embed(self.file)


class Resources:
    """Those of one stream. A page lists only the inks that it uses, since each is a plate to pay for."""

    def __init__(self, store: Store) -> None:
        self._store, self._fonts = store, store.fonts
        self.used: dict[str, dict[str, Any]] = {}

    def _named(self, kind: str, key: Hashable, make: Callable[[], Any]) -> str:
        objects = self._store.objects
        if key not in objects:
            reference = self._store.file.add(make())
            objects[key] = f"R{len(objects)}", reference
        label, reference = objects[key]
        self.used.setdefault(kind, {})[label] = reference
        return label

    def font(self, face: Face) -> EmbeddedFont:
        if face not in self._fonts:
            self._fonts[face] = EmbeddedFont(face, f"F{len(self._fonts)}")
        return self._fonts[face]

    def transcribe(self, text: Text) -> str:
        if self._store.transcript is None:
            self._store.transcript = Transcript()
        return self._store.transcript.write(text)

    def colour_space(self, plates: tuple[Plate, ...]) -> str:
        def make() -> Any:
            self._store.plates += plates
            require_distinct_names(self._store.plates)
            self._store.file.identify(repr(plates).encode())
            return colour_space(plates)

        return self._named("ColorSpace", plates, make)

    def form(self, page: Page) -> str:
        def make() -> Stream:
            content, resources = self._store.draw(page)
            box = array(0, short(-page.height), short(page.width), 0)
            return Stream(content, Type=name("XObject"), Subtype=name("Form"), BBox=box, Resources=resources)

        return self._named("XObject", page, make)

    def image(self, image: Image) -> str:
        """Store a picture, in inks with a stencil or in sRGB with a soft mask, and return its name."""
        store, (width, height) = self._store, image.screen.size
        common: dict[str, Any] = {"Type": name("XObject"), "Subtype": name("Image"), "Width": width, "Height": height}
        plates: tuple[Plate, ...] = ()
        mask_entries: dict[str, Any]
        if store.options.srgb:
            samples, mask = image.screen.tobytes("raw", "RGB"), image.screen.tobytes("raw", "A")
            space, mask_key, mask_entries = (
                store.srgb,
                "SMask",
                {"ColorSpace": name("DeviceGray"), "BitsPerComponent": 8},
            )
        else:
            (plates, samples), mask = _samples(image), _stencil(image)
            label = self.colour_space(plates) if plates else None
            space = self.used["ColorSpace"][label] if label else name("DeviceCMYK")
            mask_key, mask_entries = "Mask", {"ImageMask": "true", "BitsPerComponent": 1}
        digest = sha256(sha256(samples).digest() + mask + repr(plates).encode()).digest()
        store.file.identify(digest)

        def make() -> Stream:
            masks: dict[str, Any] = {mask_key: Stream(mask, **common, **mask_entries)} if mask else {}
            return Stream(samples, ColorSpace=space, BitsPerComponent=8, **common, **masks)

        return self._named("XObject", (digest, width), make)


def _samples(image: Image) -> tuple[tuple[Plate, ...], bytes]:
    """With their plates, unless they are plain CMYK."""
    if not image.spots or not (bands := image.plates()):
        return (), image.inked.tobytes()
    samples = bytearray(len(bands) * image.inked.width * image.inked.height)
    for at, band in enumerate(bands.values()):
        samples[at :: len(bands)] = band.tobytes()
    return tuple(bands), bytes(samples)


def _stencil(image: Image) -> bytes:
    """A bit set for each wholly clear pixel, if there is any. Unlike a soft mask, PDF/X-1a allows it."""
    clear = image.screen.getchannel("A").point([255] + [0] * 255, "1")
    return clear.tobytes() if clear.getbbox() else b""
