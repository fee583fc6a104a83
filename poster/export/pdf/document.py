"""A whole PDF: its pages, their boxes and its catalogue."""

from collections.abc import Hashable
from typing import Any

from poster.export.numbers import short
from poster.export.options import ExportOptions, untracked
from poster.export.pdf.objects import File, Stream, array, dictionary, name, string
from poster.export.pdf.resources import Store
from poster.export.pdf.standard import PDF_VERSIONS, info, metadata, output_intent
from poster.typeset.page import Document, Lasting, Page


def begin(picture: Lasting, options: ExportOptions, language: str) -> None:
    picture.made[_key(options)] = store = _new_store(options)
    store.begin(picture)


def export(document: Document, options: ExportOptions) -> bytes:
    store = _begun(document.pages[0], options) or _new_store(options)
    file, standard = store.file, options.pdf_standard
    intent = output_intent(standard, options.profile)
    tree = dictionary(Type=name("Pages"), Count=len(document.pages))
    kids = []
    for page in document.pages:
        origin = f"1 0 0 1 {short(page.slug, 4)} {short(page.slug + page.height, 4)} cm\n".encode()
        content, resources = store.draw(page)
        stream = Stream(origin + content)
        entries = dictionary(
            Type=name("Page"), Parent=file.add(tree), Resources=resources, Contents=stream, **_boxes(page)
        )
        kids.append(file.add(entries))
    tree["Kids"] = array(*kids)
    store.embed_fonts()
    file.identify(document.settings.encode())

    catalogue = dictionary(
        Type=name("Catalog"),
        Pages=file.add(tree),
        Lang=string(document.language),
        ViewerPreferences=dictionary(
            DisplayDocTitle="true", **({"PrintScaling": name("None")} if standard == "x4" else {})
        ),
        **intent,
        **metadata(file, document, standard),
    )
    return file.finish(catalogue, info(file, document, standard))


def _new_store(options: ExportOptions) -> Store:
    return Store(File(PDF_VERSIONS[options.pdf_standard]), options)


def _key(options: ExportOptions) -> Hashable:
    return "pdf", options._replace(track=untracked)


def _begun(page: Page, options: ExportOptions) -> Store | None:
    """A file that was begun is finished only once."""
    if not (page.items and isinstance(page.items[0], Lasting)):
        return None
    store: Store | None = page.items[0].made.pop(_key(options), None)
    return store


def _boxes(page: Page) -> dict[str, Any]:
    def box(beyond: float) -> Any:
        near = page.slug - beyond
        edges = near, near, page.slug + page.width + beyond, page.slug + page.height + beyond
        return array(*(short(edge, 4) for edge in edges))

    return {"MediaBox": box(page.slug), "BleedBox": box(page.bleed), "TrimBox": box(0)}
