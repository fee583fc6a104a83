"""Logos that are pictures, by themselves or inside an SVG."""

import struct
import sys
import zlib
from base64 import b64encode
from pathlib import Path

import numpy
import pikepdf
import pytest
from PIL import ExifTags, Image, ImageCms, PngImagePlugin

from poster.errors import BadInput
from poster.logo.placing import load_logo
from poster.logo.raster import Raster
from poster.typeset.colour import fogra39
from poster.typeset.geometry import Box
from poster.typeset.page import PAPER_WHITE, Ink, Page
from tests.support.artwork import saved, svg
from tests.support.command import tool
from tests.support.reading import assert_valid_pdf, load_image, screenshot

CREAM = Ink(0, 5, 20, 0, "#ffeecc")


def loaded(name, ground=CREAM, ink_limit=300):
    return load_logo(Path(name), fogra39()._replace(ink_limit=ink_limit), ground)


def image_of(name, **options):
    return loaded(name, **options).placed(Box(0, 0, 96, 96))


def quarters(mode, *colours):
    picture = Image.new(mode, (96, 64))
    for index, colour in enumerate(colours):
        picture.paste(colour, (index % 2 * 48, index // 2 * 32, index % 2 * 48 + 48, index // 2 * 32 + 32))
    return picture


def samples(picture):
    """The middle of each quarter."""
    return [picture.getpixel((picture.width * x // 4, picture.height * y // 4)) for y in (1, 3) for x in (1, 3)]


def turned(orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    return {"exif": exif}


def with_history():
    text = PngImagePlugin.PngInfo()
    text.add_itxt("XML:com.adobe.xmp", "<ancestor/>" * 200_000, zip=True)
    return {"pnginfo": text}


def red_for_blue():
    """A profile that no one could overlook."""
    data = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return data.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")


CLEAR = quarters("RGBA", (200, 30, 30, 255), (0, 90, 200, 128), (0, 0, 0, 0), (0, 0, 0, 255))
SOLID = quarters("RGB", "red", "green", "navy", "white")
DEEP = Image.fromarray(numpy.kron([[0, 20_000], [40_000, 65_535]], numpy.ones((32, 48))).astype("uint16"))
PROCESS = quarters("CMYK", (255, 0, 0, 0), (0, 128, 200, 20), (0, 0, 0, 255), (255, 255, 255, 255))
FILES = {
    "alpha.png": (CLEAR, {}),
    "palette.png": (CLEAR.quantize(4), {}),
    "keyed.png": (SOLID, {"transparency": (255, 0, 0)}),
    "grey-alpha.png": (CLEAR.convert("LA"), {}),
    "one-bit.png": (SOLID.convert("1", dither=Image.Dither.NONE), {}),
    "sixteen-bit.png": (DEEP, {"transparency": 20_000}),
    "profile.png": (CLEAR, {"icc_profile": red_for_blue()}),
    "broken-profile.jpg": (SOLID, {"icc_profile": b"nonsense"}),
    "grey.jpg": (SOLID.convert("L"), {}),
    "turned.jpg": (SOLID, turned(6) | {"progressive": True}),
    "mirrored.jpg": (SOLID, turned(5)),
    "turned.png": (CLEAR, turned(8)),
    "alpha.webp": (CLEAR, {"lossless": True}),
    "really-webp.png": (SOLID, {"format": "WEBP"}),
    "photoshop.png": (CLEAR, with_history()),
}


def write(name):
    picture, options = FILES[name]
    picture.save(name, **options)
    return name


def page_with(logo):
    box = Box(0, 0, 96, 96 / logo.aspect)
    return Page(box.width, box.height, (logo.placed(box),), CREAM)


def test_logos_look_as_they_do_in_a_browser(open_page):
    images = "".join(f'<img src="{write(name)}" width="96">' for name in FILES)
    Path("page.html").write_text(f'<body style="background:#fec">{images}')
    page = open_page(Path("page.html"))
    shown = screenshot(page).convert("RGB")
    edges = "all => all.map(each => each.getBoundingClientRect()).map(box => [box.x, box.y, box.right, box.bottom])"
    for name, box in zip(FILES, page.locator("img").evaluate_all(edges), strict=True):
        theirs = shown.crop(box)
        ours = load_image(saved(page_with(loaded(name)), "ours.png")).convert("RGB")
        assert ours.size == pytest.approx(theirs.size, abs=1), name
        assert numpy.array(samples(ours)) == pytest.approx(numpy.array(samples(theirs)), abs=4), name


@pytest.mark.parametrize("standard", ["x4", "x1a"])
def test_the_pdf_has_inks_and_no_transparency(standard):
    pdf = saved(page_with(loaded(write("alpha.png"))), "logo.pdf", standard=standard)
    assert_valid_pdf(pdf)
    with pikepdf.open(pdf) as document:
        (image,) = document.pages[0].get_images().values()
        assert (image.ColorSpace, "/SMask" in image) == ("/DeviceCMYK", False)
    tool("gs", "-q", "-dBATCH", "-dNOPAUSE", "-sDEVICE=tiff32nc", "-r72", "-o", "plates.tif", pdf)
    red, half_blue, clear, black = numpy.array(samples(load_image("plates.tif"))) / 2.55
    assert clear == pytest.approx(CREAM.cmyk, abs=1)
    assert black == pytest.approx((0, 0, 0, 100), abs=1)
    assert min(red[1:3]) > 80
    assert 35 < half_blue[0] < 52


def test_black_artwork_takes_black_ink_alone_even_as_a_jpeg():
    quarters("RGB", "#231f20", "white", "grey", "black").resize((99, 77)).save("black.jpg", quality=60)
    plates = image_of("black.jpg", ground=PAPER_WHITE).inked.getextrema()
    assert plates == ((0, 0), (0, 0), (0, 0), (0, 255))


def test_cmyk_keeps_its_numbers_within_the_limit():
    PROCESS.save("press.jpg", quality=100, icc_profile=fogra39().data)
    logo = image_of("press.jpg", ink_limit=280)
    assert samples(logo.inked)[:3] == samples(PROCESS)[:3]
    assert samples(logo.inked)[3] == (153, 153, 153, 255)
    assert samples(logo.screen)[0] == pytest.approx((0, 159, 227, 255), abs=6)


DULL = quarters("CMYK", (255, 200, 60, 60), (20, 128, 200, 20), (0, 0, 0, 255), (0, 0, 0, 0))


@pytest.mark.parametrize("name", ["cmyk.jpg", "tagged-cmyk.jpg", "profile.png", "turned.jpg", "turned.png", "grey.jpg"])
@pytest.mark.usefixtures("unconfined")
def test_a_picture_inside_an_svg_prints_as_it_does_by_itself(name):
    DULL.save("cmyk.jpg", quality=100)
    DULL.save("tagged-cmyk.jpg", quality=100, icc_profile=fogra39().data)
    alone = image_of(name if "cmyk" in name else write(name))
    size = 'width="{}" height="{}"'.format(*alone.screen.size)
    link = f"data:image/png;base64,{b64encode(Path(name).read_bytes()).decode()}"
    Path("inside.svg").write_text(svg(f'<image {size} href="{link}"/>', size))
    inside = image_of("inside.svg")

    def printed(image):
        return numpy.array(samples(Raster(image.inked, image.inked.size).on_screen(fogra39())))

    assert numpy.array(samples(inside.screen)) == pytest.approx(numpy.array(samples(alone.screen)), abs=3)
    assert printed(inside) == pytest.approx(printed(alone), abs=8)


@pytest.mark.parametrize(
    ("name", "picture", "options"),
    [
        ("alpha.tif", CLEAR, {"compression": "tiff_lzw"}),
        ("turned.tif", SOLID, turned(6)),
        ("profile.tif", CLEAR, {"icc_profile": red_for_blue()}),
        ("deep.tif", DEEP, {}),
        ("alpha.avif", CLEAR, {"quality": 100}),
        ("turned.avif", SOLID, turned(6) | {"quality": 100}),
    ],
)
@pytest.mark.usefixtures("unconfined")
def test_tiff_and_avif_look_like_the_same_png(name, picture, options):
    picture.save("same.png", **options)
    picture.save(name, **options)
    assert loaded(name).aspect == loaded("same.png").aspect
    ours, same = (numpy.array(samples(image_of(each).screen)) for each in (name, "same.png"))
    assert ours == pytest.approx(same, abs=4)


def test_a_cmyk_tiff_keeps_its_numbers():
    DULL.save("press.tif")
    assert samples(image_of("press.tif").inked) == samples(DULL)


@pytest.mark.parametrize("name", ["cut.tif", "cut.avif"])
def test_a_truncated_tiff_or_avif_is_refused_without_noise(name, capfd):
    SOLID.save(name, compression="tiff_lzw")
    Path(name).write_bytes(Path(name).read_bytes()[:-60])
    with pytest.raises(BadInput, match="not a whole"):
        loaded(name)
    assert not capfd.readouterr().err


def test_no_pixel_passes_the_ink_limit():
    Image.fromarray(numpy.random.default_rng(1).integers(0, 90, (300, 40, 3), "uint8")).save("dark.png")
    heaviest = numpy.asarray(image_of("dark.png", ink_limit=220).inked, int).sum(axis=2).max()
    assert 215 < heaviest * 100 / 255 <= 220


def test_a_coarse_logo_gets_a_warning_for_its_size():
    logo = loaded(write("alpha.png"))
    assert logo.warnings(Box(0, 0, 46, 500)) == []
    (warning,) = logo.warnings(Box(0, 0, 144, 500))
    assert "48 pixels an inch" in warning
    assert "300 px wide" in warning


@pytest.mark.parametrize("name", ["alpha.png", "turned.jpg", "alpha.webp"])
@pytest.mark.parametrize("share", [0.25, 0.5, 0.8])
def test_a_truncated_file_is_refused(name, share):
    data = Path(write(name)).read_bytes()
    Path(name).write_bytes(data[: int(share * len(data))])
    with pytest.raises(BadInput, match="not a whole"):
        loaded(name)


def test_an_empty_picture_is_refused():
    Image.new("RGBA", (9, 9)).save("empty.png")
    with pytest.raises(BadInput, match="wholly transparent"):
        loaded("empty.png")


def test_what_was_erased_is_in_no_output():
    outputs = []
    for erased in ((0, 0, 0, 0), (250, 9, 90, 0)):
        quarters("RGBA", "navy", erased, erased, "red").save("erased.png")
        page = page_with(loaded("erased.png"))
        with pikepdf.open(saved(page, "logo.pdf")) as document:
            (image,) = document.pages[0].get_images().values()
            outputs.append([image.read_bytes(), *(saved(page, name).read_bytes() for name in ("l.svg", "l.png"))])
    assert outputs[0] == outputs[1]


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def grey_png(width, height, depth, rows, more=b""):
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, depth, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + more + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def black_png(width, height):
    return grey_png(width, height, 1, bytes(height * (1 + (width + 7) // 8)))


@pytest.mark.parametrize(("depth", "row", "clear"), [(2, b"\x1b", 2), (4, b"\x05\xaf", 10)])
def test_grey_of_any_depth_has_its_transparent_level(depth, row, clear):
    Path("grey.png").write_bytes(grey_png(4, 1, depth, b"\0" + row, chunk(b"tRNS", clear.to_bytes(2))))
    assert list(image_of("grey.png").screen.convert("LA").tobytes()) == [0, 255, 85, 255, 0, 0, 255, 255]


def test_a_large_picture_keeps_its_shape_and_600_ppi():
    Path("banner.png").write_bytes(black_png(9000, 101))
    logo = loaded("banner.png")
    assert logo.aspect == 9000 / 101
    assert [logo.placed(Box(0, 0, 72 * inches, 99)).inked.width for inches in (2, 15)] == [1286, 9000]


def test_the_limits():
    Path("over.png").write_bytes(black_png(10_000, 10_001))
    with pytest.raises(BadInput, match="100 megapixels"):
        loaded("over.png")
    small = Path(write("alpha.png")).read_bytes()
    Path("heavy.png").write_bytes(small.ljust(20_000_000))
    assert loaded("heavy.png").aspect == 1.5
    Path("heavy.png").write_bytes(small.ljust(20_000_001))
    with pytest.raises(BadInput, match="20 MB"):
        loaded("heavy.png")


def test_a_hundred_megapixels_are_reduced_within_modest_memory():
    Path("huge.png").write_bytes(black_png(10_000, 10_000))
    script = """
import pathlib, resource
resource.setrlimit(resource.RLIMIT_DATA, (400_000_000,) * 2)
from poster.logo.placing import load_logo
from poster.typeset import colour, geometry, page
logo = load_logo(pathlib.Path("huge.png"), colour.fogra39(), page.PAPER_WHITE)
print(logo.placed(geometry.Box(0, 0, 99, 99)).inked.size)"""
    assert tool(sys.executable, "-W", "error", "-c", script).strip() == "(1000, 1000)"
