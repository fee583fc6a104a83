from datetime import datetime
from pathlib import Path

import numpy
import pikepdf
import pytest
from PIL import ImageCms

import poster
from poster.typeset.colour import fogra39
from poster.typeset.units import MM
from tests.support.command import LATE, QUICK, refusal_here, run, run_here, tool
from tests.support.pages import ink_boxes, laid_out
from tests.support.reading import assert_valid_pdf, load_image, pdf_boxes, pdf_page_count, pdf_text


def plates(path, dpi):
    """Ink in per cent, as [plate, row, column], with overprint honoured."""
    tool(
        "gs",
        "-q",
        "-dBATCH",
        "-dNOPAUSE",
        "-dPDFSTOPONERROR",
        "-sDEVICE=tiffsep",
        f"-r{dpi}",
        "-dLastPage=1",
        "-o",
        "s.tif",
        path,
    )
    images = [load_image(f"s({name}).tif") for name in ("Cyan", "Magenta", "Yellow", "Black")]
    return (255 - numpy.array([numpy.asarray(image) for image in images], numpy.float32)) / 2.55


def test_x4(default):
    assert_valid_pdf(default / "poster.pdf")
    with pikepdf.open(default / "poster.pdf") as pdf:
        info, xmp, (intent,) = pdf.docinfo, pdf.open_metadata(), pdf.Root.OutputIntents
        assert pdf.pdf_version == "1.6"
        assert (intent.S, intent.OutputConditionIdentifier) == ("/GTS_PDFX", "FOGRA39")
        assert (intent.DestOutputProfile.read_bytes(), intent.DestOutputProfile.N) == (fogra39().data, 4)
        assert xmp["pdfxid:GTS_PDFXVersion"] == info.GTS_PDFXVersion == "PDF/X-4"
        assert xmp["dc:title"] == info.Title == "Tic-tac-toe, solved"
        assert (xmp["pdf:Trapped"], info.Trapped) == ("False", "/False")
        for key, date in (("xmp:CreateDate", info.CreationDate), ("xmp:ModifyDate", info.ModDate)):
            assert datetime.fromisoformat(xmp[key]) == pikepdf.models.metadata.decode_pdf_date(str(date))
        assert all(xmp[f"xmpMM:{key}"] for key in ("DocumentID", "VersionID", "RenditionClass"))
        assert len(pdf.trailer.ID) == 2
        for page in pdf.pages:
            assert not {"/ArtBox", "/Annots", "/Group"} & set(page.keys())
            assert "/XObject" not in page.Resources
            assert not {"rg", "RG", "g", "G", "cs", "BI"} & {
                str(step.operator) for step in pikepdf.parse_content_stream(page)
            }
            assert all("/FontFile2" in font.DescendantFonts[0].FontDescriptor for font in page.Resources.Font.values())
    assert pdf_boxes(default / "poster.pdf")["Trim"] == [0, 0, 1944, 2736]
    assert "Tic-tac-toe, solved" in pdf_text(default / "poster.pdf")


def test_x1a_is_no_larger_than_the_2019_poster():
    poster.render(output="p.pdf", pdf_standard="x1a", appendix="none", children="list")
    assert Path("p.pdf").stat().st_size <= 77_164
    assert_valid_pdf("p.pdf")
    with pikepdf.open("p.pdf") as pdf:
        assert (pdf.pdf_version, pdf.docinfo.GTS_PDFXVersion, pdf.docinfo.GTS_PDFXConformance) == (
            "1.4",
            *["PDF/X-1a:2003"] * 2,
        )
        assert pdf.Root.OutputIntents[0].RegistryName == "http://www.color.org"


def test_plain_pdf_claims_nothing():
    run_here("render", *QUICK, "--pdf-standard", "none", "-o", "p.pdf")
    assert b"GTS_PDFX" not in Path("p.pdf").read_bytes()


@pytest.mark.parametrize(("paper", "size"), [("A1", (210 * MM, 297 * MM)), ("24x36in", (612, 792))])
def test_the_appendix_is_on_office_paper(paper, size):
    poster.render(output="p.pdf", paper=paper)
    assert pdf_boxes("p.pdf", 1)["Media"][2:] == pytest.approx(size)


def test_labels_are_on_the_black_plate_alone(default):
    ink = plates(default / "poster.pdf", 72)
    labels = [box for item, box in ink_boxes(laid_out().page) if getattr(item, "role", "") == "label"]
    assert len(labels) >= 764  # every board but the first names its parents
    for box in labels:
        patch = ink[:, int(box.y) : int(box.bottom) + 1, int(box.x) : int(box.right) + 1]
        assert patch[:3].max() == 0
        assert patch[3].max() > 65


def test_press():
    done = run_here("render", "--press", "--theme", "midnight", "-o", "p.pdf")
    assert "Warning" not in done.stderr
    assert_valid_pdf("p.pdf")
    assert (pdf_page_count("p.pdf"), pdf_page_count("p-appendix.pdf")) == (1, 1)
    boxes = pdf_boxes("p.pdf")
    edge = boxes["Trim"][0]
    assert boxes["Trim"] == pytest.approx([edge, edge, edge + 1944, edge + 2736])
    assert boxes["Bleed"][0] == pytest.approx(edge - 3 * MM, abs=1e-3)
    ink = plates("p.pdf", 72)
    bleed = int(boxes["Bleed"][0]) + 1
    assert ink[:, bleed, 500] == pytest.approx([100, 80, 30, 65], abs=1)
    assert ink[:, bleed - 2, 500].max() == 0
    assert ink[:, bleed:-bleed, bleed:-bleed].sum(axis=0).max() <= 300
    mark = ink[:, 10, int(edge) - 1 : int(edge) + 2].max(axis=1)
    assert mark == pytest.approx([100] * 4, abs=1)


def test_press_without_marks():
    run_here("render", *QUICK, "--press", "--no-crop-marks", "-o", "p.pdf")
    boxes = pdf_boxes("p.pdf")
    assert boxes["Media"] == boxes["Bleed"] != boxes["Trim"]


def test_small_black_type_overprints_a_tinted_ground():
    run_here("render", *QUICK, "--theme", "bauhaus", "-o", "p.pdf")
    ink = plates("p.pdf", 200)
    essay = ink[:, 1680:2000, 100:500]
    assert (essay[3] > 99).sum() > 1000
    assert numpy.median(essay[2][essay[3] > 99]) == pytest.approx(12, abs=1)


def test_small_paper_is_made_with_one_warning_but_not_for_the_press():
    (warning,) = [
        line for line in run_here("render", "--paper", "A4", "-o", "p.pdf").stderr.splitlines() if "Warning" in line
    ]
    assert all(each in warning for each in ("smallest type is 1.9 pt", "--paper", "--no-labels"))
    assert "smallest type" in refusal_here("render", "--paper", "A4", "--press", "-o", "p.pdf")


@pytest.mark.parametrize("standard", ["x4", "x1a"])
def test_the_shops_profile_is_embedded(standard):
    Path("shop.icc").write_bytes(fogra39().data)
    run_here("render", *QUICK, "--icc", "shop.icc", "--pdf-standard", standard, "-o", "p.pdf")
    with pikepdf.open("p.pdf") as pdf:
        (intent,) = pdf.Root.OutputIntents
        assert (intent.OutputConditionIdentifier, intent.DestOutputProfile.read_bytes()) == ("Custom", fogra39().data)


def test_a_wrong_profile_is_refused():
    Path("rgb.icc").write_bytes(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    assert "not a CMYK" in refusal_here("render", "--icc", "rgb.icc")
    for length in (0, 100, 5_000, len(fogra39().data) - 9):
        Path("cut.icc").write_bytes(fogra39().data[:length])
        assert "cut.icc: it is not a whole ICC profile" in refusal_here("render", "--icc", "cut.icc")


def test_the_same_design_gives_the_same_bytes():
    def rendered(seed, *flags, kinds=("pdf", "svg", "png", "html")):
        outputs = [f"{seed}/p.{kind}" for kind in kinds]
        environment = {"SOURCE_DATE_EPOCH": "1700000000", "PYTHONHASHSEED": str(seed), "TZ": f"UTC+{seed}"}
        run(
            "render",
            "--from",
            "x.o/.x./...",
            "--dpi",
            "20",
            *flags,
            *(f"-o{name}" for name in outputs),
            env=environment,
        )
        return [Path(name).read_bytes() for name in outputs]

    assert rendered(1) == rendered(2)
    rendered(3, "--title", "Another", kinds=["pdf"])
    with pikepdf.open("1/p.pdf") as first, pikepdf.open("3/p.pdf") as other:
        assert str(first.docinfo.CreationDate).startswith("D:20231114221320")
        assert first.trailer.ID[0] != other.trailer.ID[0]


@pytest.mark.parametrize("epoch", ["yesterday", "1.5", "9" * 30, "-99999999999999"])
def test_a_malformed_source_date_is_refused(epoch, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", epoch)
    with pytest.raises(poster.BadInput, match=r"SOURCE_DATE_EPOCH is .* whole seconds"):
        poster.render(output="p.pdf", from_=LATE, paper="A4")
    assert not Path("p.pdf").exists()
