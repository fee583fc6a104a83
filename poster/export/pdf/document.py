"""A whole PDF: its pages, their boxes, and the output intent and metadata that make it a PDF/X."""

from collections.abc import Iterator
from html import escape
from typing import Any

from poster.export.common import PRODUCER, ExportOptions, short
from poster.export.pdf.objects import File, Stream, array, dictionary, name, string
from poster.export.pdf.resources import Resources
from poster.typeset.colour import Profile
from poster.typeset.page import Document, Page

PDF_VERSIONS = {"x4": (1, 6), "x1a": (1, 4), "none": (1, 4)}
CLAIMS: dict[str, dict[str, str]] = {
    "x4": {"GTS_PDFXVersion": "PDF/X-4"},
    "x1a": {"GTS_PDFXVersion": "PDF/X-1a:2003", "GTS_PDFXConformance": "PDF/X-1a:2003"},
    "none": {},
}


def _title(document: Document) -> str:
    return " ".join(document.title.split())


def info(file: File, document: Document, standard: str) -> Any:
    """Return the PDF's Info dictionary: its title, dates, PDF/X version and the design's settings."""
    date = f"D:{file.created:%Y%m%d%H%M%S}+00'00'"
    texts = {
        "Title": _title(document),
        "Creator": PRODUCER,
        "Producer": PRODUCER,
        "CreationDate": date,
        "ModDate": date,
    }
    texts |= CLAIMS[standard] | {"Settings": document.settings}
    return dictionary(Trapped=name("False"), **{key: string(text) for key, text in texts.items() if text})


def output_intent(standard: str, profile: Profile) -> dict[str, Any]:
    """Return the catalogue entry that names the press's colour profile. A plain PDF has none."""
    if standard == "none":
        return {}
    intent = dictionary(
        Type=name("OutputIntent"),
        S=name("GTS_PDFX"),
        OutputConditionIdentifier=string(profile.registered_as or "Custom"),
        Info=string(profile.description),
    )
    if profile.registered_as:
        intent["RegistryName"] = string("http://www.color.org")
    if standard == "x4" or not profile.registered_as:  # X-1a may name a registered condition instead
        intent["DestOutputProfile"] = Stream(profile.data, N=4)
    return {"OutputIntents": array(intent)}


def _xmp(file: File, document: Document) -> Stream:
    """Return the XMP metadata that PDF/X-4 requires, which must agree with the Info dictionary."""
    date, identifier = file.created.isoformat(timespec="seconds"), file.id.hex()
    packet = f"""<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about=""
 xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdf="http://ns.adobe.com/pdf/1.3/"
 xmlns:pdfxid="http://www.npes.org/pdfx/ns/id/"
 xmlns:xmp="http://ns.adobe.com/xap/1.0/"
 xmlns:xmpMM="http://ns.adobe.com/xap/1.0/mm/">
<dc:format>application/pdf</dc:format>
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{escape(_title(document))}</rdf:li></rdf:Alt></dc:title>
<dc:language><rdf:Bag><rdf:li>{escape(document.language)}</rdf:li></rdf:Bag></dc:language>
<pdf:Producer>{PRODUCER}</pdf:Producer>
<pdf:Trapped>False</pdf:Trapped>
<pdfxid:GTS_PDFXVersion>PDF/X-4</pdfxid:GTS_PDFXVersion>
<xmp:CreatorTool>{PRODUCER}</xmp:CreatorTool>
<xmp:CreateDate>{date}</xmp:CreateDate>
<xmp:ModifyDate>{date}</xmp:ModifyDate>
<xmp:MetadataDate>{date}</xmp:MetadataDate>
<xmpMM:DocumentID>xmp.did:{identifier}</xmpMM:DocumentID>
<xmpMM:InstanceID>xmp.iid:{identifier}</xmpMM:InstanceID>
<xmpMM:VersionID>1</xmpMM:VersionID>
<xmpMM:RenditionClass>default</xmpMM:RenditionClass>
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="w"?>"""
    return Stream(packet.encode(), compress=False, Type=name("Metadata"), Subtype=name("XML"))


def export(document: Document, options: ExportOptions) -> bytes:
    """Return the bytes of a PDF of all the document's pages."""
    file, standard = File(PDF_VERSIONS[options.pdf_standard]), options.pdf_standard
    resources, tree = Resources(file, options), dictionary(Type=name("Pages"))
    kids = []
    for page in _all_pages(document):
        origin = f"1 0 0 1 {short(page.slug, 4)} {short(page.slug + page.height, 4)} cm\n".encode()
        content, used = resources.draw(page)
        entries = dictionary(
            Type=name("Page"), Parent=file.add(tree), Resources=used, Contents=Stream(origin + content), **_boxes(page)
        )
        kids.append(file.add(entries))
    tree["Kids"], tree["Count"] = array(*kids), len(kids)
    resources.embed_fonts()
    file.identify(document.settings.encode())

    catalogue = dictionary(
        Type=name("Catalog"),
        Pages=file.add(tree),
        Lang=string(document.language),
        ViewerPreferences=dictionary(
            DisplayDocTitle="true", **({"PrintScaling": name("None")} if standard == "x4" else {})
        ),
        **output_intent(standard, options.profile),
        **({"Metadata": _xmp(file, document)} if standard == "x4" else {}),
    )
    return file.finish(catalogue, info(file, document, standard))


def _all_pages(document: Document) -> Iterator[Page]:
    """Yield the document's pages and then its last pages, which are made only when they are reached."""
    yield from document.pages
    yield from document.last_pages()


def _boxes(page: Page) -> dict[str, Any]:
    """Return a page's MediaBox, BleedBox and TrimBox."""

    def box(beyond: float) -> Any:
        near = page.slug - beyond
        edges = near, near, page.slug + page.width + beyond, page.slug + page.height + beyond
        return array(*(short(edge, 4) for edge in edges))

    return {"MediaBox": box(page.slug), "BleedBox": box(page.bleed), "TrimBox": box(0)}
