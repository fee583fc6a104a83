import { byId, make } from "./dom.js";
import { BOARDS, reach, TABLES } from "./tables.js";
import { Viewport } from "./viewport.js";

const READABLE_PIXELS = 104;

// The drawings, and what is lit on them. Highlights go on an overlay, so the drawings never change.
export class BoardMap {
  #hovered = null;

  constructor(onSelect) {
    this.viewport = new Viewport(byId("viewport"), byId("world"), {
      onMove: () => this.#follow(),
      onTap: (point, nearest) => onSelect(this.#boardNear(point, nearest)),
      onHover: (point) => this.#hover(point && this.#boardNear(point)),
    });
  }

  showView(name) {
    this.view = TABLES.views[name];
    // A drawing waits in its template, at no cost, until it is wanted.
    byId("world").querySelector(".drawing")?.remove();
    byId("world").prepend(byId(`${name}-drawing`).content.cloneNode(true));
    for (const id of ["overlay", "hovered"]) byId(id).setAttribute("viewBox", this.view.box.join(" "));
    for (const side of ["across", "down"]) {
      byId(side).replaceChildren(...this.view[side].map(([, label]) => make("span", {}, label)));
    }
    this.#hover(null);
    this.viewport.show(this.view.box);
  }

  // Light a board with all that leads to it and follows from it, and trace a game's boards.
  light(board, game = []) {
    if (!board || !this.view.boards.length) {
      for (const path of byId("overlay").children) path.setAttribute("d", "");
      return;
    }
    const played = game.map((each) => each.id);
    const earlier = game.length ? played.slice(0, -1) : reach(board, "parents");
    const family = new Set([...earlier, board.id, ...reach(board, "children")]);
    const [x, y, width, height] = this.view.box;
    const links = [...family].flatMap((id) =>
      BOARDS[id].children.filter((child) => family.has(child)).map((child) => this.#link(id, child)),
    );
    this.#draw({
      veil: `M${x} ${y}h${width}v${height}h${-width}z${this.#frames([...family])}`,
      lineage: links.join(""),
      before: game.length ? "" : this.#relatives(board, "parents"),
      after: this.#relatives(board, "children"),
      trail:
        this.#frames(played) +
        played
          .slice(1)
          .map((id, at) => this.#link(played[at], id, true))
          .join(""),
      chosen: this.#frames([board.id]),
    });
  }

  // Bring a board into view; if `readable`, at a size at which its label can be read.
  reveal(board, { readable, smoothly }) {
    const place = this.view.boards[board.id];
    if (!place) return;
    const [x, y, width, height] = place;
    const { camera, size } = this.viewport;
    const wanted = Math.min(READABLE_PIXELS * (place.length > 4 ? 0.7 : 1), size[0] / 2) / width;
    const scale = readable ? Math.max(camera.scale, wanted) : camera.scale;
    const corners = [this.viewport.toScreen(x, y), this.viewport.toScreen(x + width, y + height)];
    const visible = corners.every((corner) => corner.every((value, axis) => value >= 0 && value <= size[axis]));
    if (!visible || scale > camera.scale) this.viewport.go({ x: x + width / 2, y: y + height / 2, scale }, smoothly);
  }

  #draw(paths) {
    for (const [id, data] of Object.entries(paths)) byId(id).setAttribute("d", data);
  }

  #frames(ids) {
    const frame = ([x, y, width, height]) => `M${x} ${y}h${width}v${height}h${-width}z`;
    return ids.map((id) => frame(this.view.boards[id])).join("");
  }

  #link(parent, child, evenIfNotDrawn = false) {
    const [x1, y1, width1, height1, , top] = this.view.boards[parent];
    const [x2, y2, width2, , bottom] = this.view.boards[child];
    const [from, to] = [x1 + width1 / 2, x2 + width2 / 2];
    if (top === undefined) return evenIfNotDrawn ? `M${from} ${y1 + height1}L${to} ${y2 + height1 * (y1 === y2)}` : "";
    const middle = (top + bottom) / 2;
    return `M${from} ${y1 + height1}V${top}C${from} ${middle} ${to} ${middle} ${to} ${bottom}V${y2}`;
  }

  #relatives(board, direction) {
    const link = (id) => (direction === "parents" ? this.#link(id, board.id) : this.#link(board.id, id));
    return this.#frames(board[direction]) + board[direction].map(link).join("");
  }

  #hover(board) {
    if (board === this.#hovered) return;
    this.#hovered = board;
    byId("viewport").style.cursor = board ? "pointer" : "";
    this.#draw({
      hover: board ? this.#frames([board.id]) : "",
      "hover-before": board ? this.#relatives(board, "parents") : "",
      "hover-after": board ? this.#relatives(board, "children") : "",
    });
  }

  #boardNear([x, y], atAnyDistance = false) {
    const distances = this.view.boards.map(([left, top, width, height]) =>
      Math.hypot(Math.max(left - x, 0, x - left - width), Math.max(top - y, 0, y - top - height)),
    );
    const least = Math.min(...distances);
    return least * this.viewport.camera.scale < 3 || atAnyDistance ? BOARDS[distances.indexOf(least)] : null;
  }

  // The rulers keep to the frame's edges, and drop labels that would collide.
  #follow() {
    const { viewport, view } = this;
    for (const id of ["overlay", "hovered"]) {
      byId(id).style.setProperty("--line", `${Math.min(2.5, 1.2 + viewport.camera.scale) / viewport.camera.scale}px`);
    }
    ["across", "down"].forEach((side, axis) => {
      let last = Number.NEGATIVE_INFINITY;
      view[side].forEach(([at], index) => {
        const label = byId(side).children[index];
        const place = viewport.toScreen(at, at)[axis];
        label.hidden = place - last < (axis ? 14 : 20);
        if (!label.hidden) last = place;
        label.style.transform = axis ? `translateY(${place - 12}px)` : `translateX(${place - 14}px)`;
      });
    });
  }
}
