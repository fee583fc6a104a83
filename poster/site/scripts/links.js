import { BOARDS, LINKS } from "./tables.js";

// The names of the strokes: the links, and then the stems. A stem is shared by all links into, or out of, one board.
const STROKES = [...LINKS.map(String), ...BOARDS.flatMap(({ id }) => [`to ${id}`, `from ${id}`])];

const partsOf = (parent, child) => [`from ${parent}`, `${parent},${child}`, `to ${child}`];

// A link is a line, or else a filled shape such as a twig of the tree.
const isFilled = (path) => path.style.fill !== "none";

// The links of a drawing, cut out of its own paths.
// A path's `data-links` gives each stroke's index in STROKES, as the difference from the previous stroke's.
export class DrawnLinks {
  #strokes = new Map();

  constructor(drawing) {
    this.paths = [...drawing.querySelectorAll("[data-links]")];
    for (const path of this.paths) {
      const strokes = path.getAttribute("d").split(/(?=M)/);
      let number = 0;
      path.dataset.links.split(" ").forEach((difference, at) => {
        number += Number(difference);
        this.#strokes.set(STROKES[number], [...this.#of(STROKES[number]), { path, data: strokes[at] }]);
      });
    }
  }

  has(parent, child) {
    return this.#of(`${parent},${child}`).length > 0;
  }

  // The path data of one link in the drawing's units, or an empty string if the link is not drawn as a line.
  between(parent, child) {
    const unscaled = ({ path, data }) => {
      const step = path.transform.baseVal.getItem(0).matrix.a;
      return data.replace(/-?\d+/g, (steps) => `${(steps * step).toFixed(2)} `);
    };
    return partsOf(parent, child)
      .flatMap((part) => this.#of(part).filter(({ path }) => !isFilled(path)))
      .map(unscaled)
      .join("");
  }

  // Paths that draw only these links, in their own inks.
  copies(links) {
    const copies = new Map(this.paths.map((path) => [path, ""]));
    for (const part of new Set(links.flatMap((link) => partsOf(...link)))) {
      for (const { path, data } of this.#of(part)) copies.set(path, copies.get(path) + data);
    }
    return [...copies].map(([path, data]) => {
      const copy = path.cloneNode();
      copy.setAttribute("d", data);
      return copy;
    });
  }

  // Paths that draw those of these links that are filled shapes, in another colour.
  recoloured(links, colour) {
    const copies = this.copies(links).filter(isFilled);
    for (const copy of copies) copy.style.fill = colour;
    return copies;
  }

  #of(part) {
    return this.#strokes.get(part) ?? [];
  }
}
