import { byId, markupOf } from "./dom.js";
import { DrawnLinks } from "./links.js";
import { moveRulers, showRulers } from "./rulers.js";
import { BOARDS, drawnPosition, LINKS, moveAt, reachable, TABLES, valueIn } from "./tables.js";
import { Viewport } from "./viewport.js";

// The width in pixels at which a board's label can be read.
export const READABLE = 104;
// The side in pixels below which a square is too small to click.
const SMALLEST_SQUARE = 14;
// A click within this many pixels of a board selects it.
const NEAR = 3;
// In pixels: the least and the most that an arrow key moves by.
const [SHORTEST_STEP, LONGEST_STEP] = [8, 50];

const rectangle = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}z`;

function circle(x, y, radius) {
  const half = (by) => `a${radius} ${radius} 0 0 1 ${by} 0`;
  return `M${x - radius} ${y}${half(2 * radius)}${half(-2 * radius)}z`;
}

function drawPaths(paths) {
  for (const [id, data] of Object.entries(paths)) byId(id).setAttribute("d", data);
}

// Copies of the drawing's texts that match a selector, each inside copies of the groups that position it.
function copiesOfTexts(selector, isWanted = () => true) {
  const drawing = byId("world").firstChild;
  return [...drawing.querySelectorAll(selector)].filter(isWanted).map((text) => {
    let copy = text.cloneNode(true);
    for (let group = text.parentNode; group !== drawing; group = group.parentNode) {
      copy = group.cloneNode().appendChild(copy).parentNode;
    }
    return copy;
  });
}

// A view's drawing and its highlights. The highlights go on an overlay, so the drawing never changes.
export class BoardMap {
  #selected = null;
  #isPlaying = false;
  #leastWidth = 0;
  #drawnLinks = null;
  #tapped = null;

  // `onTap` gets the board that was hit, if any, and the move if the tap was on a square of the selected board.
  // A double tap zooms in, and `onDoubleTap` gets what its first tap hit.
  constructor({ onTap, onDoubleTap }) {
    this.viewport = new Viewport(byId("viewport"), byId("world"), {
      onMove: () => this.#followCamera(),
      onResize: (isFirst) => this.reveal(isFirst ? this.#leastWidth : 0, false),
      onTap: (point, isSecond) => {
        if (isSecond && this.#tapped) {
          onDoubleTap(this.#tapped);
          return this.#zoomOnTapped();
        }
        this.#tapped = { point, ...this.#hit(point) };
        if (this.places.length) onTap(this.#tapped);
      },
      onHover: (point) => this.#hover(point ? this.#hit(point) : {}),
    });
  }

  showView(name) {
    const view = TABLES.views[name];
    this.name = name;
    this.view = view;
    this.places = view.x.map((x, id) => {
      const [left, top, width, height, round, ...square] = valueIn(view.outlines, id);
      return { x, y: view.y[id], left: x + left, top: view.y[id] + top, width, height, round, square };
    });
    this.#drawnLinks = null;
    byId("world").querySelector(".drawing")?.remove();
    for (const id of ["overlay", "hovered"]) byId(id).setAttribute("viewBox", view.box.join(" "));
    showRulers(view);
    this.viewport.show(view.box, !view.down.length); // first, so that the drawing is laid out only once
    byId("world").insertAdjacentHTML("afterbegin", markupOf(name, "drawing"));
    byId("headings").replaceChildren(...copiesOfTexts(":is(text, [role=img]):not([data-hotspot] *)"));
  }

  // Highlights a board with all that leads to it and follows from it. In a game, only the boards played lead to it.
  highlight(board, played = []) {
    const place = board && this.places[board.id];
    this.#selected = board;
    this.#isPlaying = played.length > 0;
    this.viewport.setAnchor(place ? [place.x, place.y] : null);
    this.#hover({});
    for (const id of ["lineage", "names"]) byId(id).replaceChildren();
    for (const path of byId("overlay").querySelectorAll("path")) path.setAttribute("d", "");
    if (!board) return;
    const trail = played.map((each) => each.id);
    const family = new Set([
      ...(trail.length ? trail : reachable(board, "parents")),
      board.id,
      ...reachable(board, "children"),
    ]);
    const lineage = LINKS.filter((link) => link.every((id) => family.has(id)));
    const moves = trail.slice(1).map((id, at) => [trail[at], id]);
    byId("lineage").append(...this.#links.copies(lineage), ...this.#links.recoloured(moves, "var(--chosen)"));
    const steps = moves.map((move) => (this.#links.has(...move) ? this.#links.between(...move) : this.#line(...move)));
    const framed = [board.id, ...board.children, ...(trail.length ? trail : board.parents)];
    drawPaths({
      veil: rectangle(...this.view.box) + this.#frames([...family]),
      casing: this.#frames(framed),
      before: trail.length ? "" : this.#relatives(board, "parents"),
      after: this.#relatives(board, "children"),
      trail: this.#frames(trail) + steps.join(""),
      chosen: this.#frames([board.id]),
    });
    // A round frame runs through its board's name, so the name is drawn again over it.
    const names = framed.filter((id) => this.places[id].round).map((id) => BOARDS[id].name);
    if (names.length) byId("names").append(...copiesOfTexts("text", (text) => names.includes(text.textContent)));
  }

  // Brings the selected board into view, at least so many pixels wide if the frame has room.
  reveal(leastWidth, smoothly) {
    this.#leastWidth = leastWidth;
    const { camera } = this.viewport;
    if (!this.#selected || !camera) return;
    const { x, y, left, top, width, height } = this.places[this.#selected.id];
    const scale = Math.max(camera.scale, this.#capped(leastWidth) / width);
    const visible = this.viewport.shows(left, top) && this.viewport.shows(left + width, top + height);
    if (!visible || scale > camera.scale) this.viewport.go({ x, y, scale }, smoothly);
  }

  // Moves the keyboard's pointer by so many steps. A step is short enough never to skip a board.
  step(across, down) {
    const { viewport } = this;
    const width = (this.places[this.aimedAt?.id]?.width ?? Number.POSITIVE_INFINITY) * viewport.camera.scale;
    const step = Math.max(SHORTEST_STEP, Math.min(width, LONGEST_STEP));
    viewport.moveAim(across * step, down * step);
    this.#hover({ board: this.aimedAt });
  }

  get aimedAt() {
    return this.#nearest(this.viewport.aim).board;
  }

  // The width, limited to half of the frame's shorter side.
  #capped(width) {
    return Math.min(width, Math.min(...this.viewport.size) / 2);
  }

  // The selected board's width in pixels if the reader has zoomed in, or else 0.
  get zoomedWidth() {
    const { camera } = this.viewport;
    const isCloser = this.#selected && camera && camera.scale > this.viewport.home.scale;
    return isCloser ? this.places[this.#selected.id].width * camera.scale : 0;
  }

  #zoomOnTapped() {
    const { viewport } = this;
    const { point, board } = this.#tapped;
    const { x, y, width } = this.places[board?.id] ?? { x: point[0], y: point[1] };
    viewport.go({ x, y, scale: Math.max(2 * viewport.camera.scale, board ? this.#capped(READABLE) / width : 0) });
  }

  #frames(ids) {
    const frame = ({ left, top, width, height, round }) =>
      round
        ? circle(left + width / 2, top + height / 2, Math.min(width, height) / 2)
        : rectangle(left, top, width, height);
    return ids.map((id) => frame(this.places[id])).join("");
  }

  get #links() {
    this.#drawnLinks ??= new DrawnLinks(byId("world").firstChild);
    return this.#drawnLinks;
  }

  // A straight line from the edge of one frame to the edge of another, for a move that the drawing has no link for.
  #line(first, second) {
    const middle = ({ left, top, width, height }) => [left + width / 2, top + height / 2];
    const edge = (from, to) => {
      const [[x, y], [toX, toY]] = [middle(from), middle(to)];
      const [dx, dy] = [toX - x, toY - y];
      const share = from.round
        ? from.width / Math.hypot(dx, dy)
        : Math.min(from.width / Math.abs(dx), from.height / Math.abs(dy));
      return `${x + (share * dx) / 2} ${y + (share * dy) / 2}`;
    };
    const [from, to] = [this.places[first], this.places[second]];
    return `M${edge(from, to)}L${edge(to, from)}`;
  }

  #relatives(board, direction) {
    const link = (id) =>
      direction === "parents" ? this.#links.between(id, board.id) : this.#links.between(board.id, id);
    return this.#frames(board[direction]) + board[direction].map(link).join("");
  }

  #hover({ board, move, square }) {
    const other = board && !move && board !== this.#selected;
    const paths = {
      "hover-casing": other ? this.#frames([board.id, ...board.parents, ...board.children]) : "",
      hover: move ? square + this.#frames([move.board.id]) : this.#frames(other ? [board.id] : []),
      "hover-before": other ? this.#relatives(board, "parents") : "",
      "hover-after": other ? this.#relatives(board, "children") : "",
    };
    if (paths.hover === byId("hover").getAttribute("d")) return;
    byId("viewport").style.cursor = other || move ? "pointer" : "";
    drawPaths(paths);
  }

  #nearest([x, y]) {
    const distances = this.places.map(({ left, top, width, height, round }) =>
      round
        ? Math.hypot(left + width / 2 - x, top + height / 2 - y) - width / 2
        : Math.hypot(Math.max(left - x, 0, x - left - width), Math.max(top - y, 0, y - top - height)),
    );
    const distance = Math.min(...distances);
    return { board: BOARDS[distances.indexOf(distance)], distance };
  }

  // The board at a point. Only the selected board has squares that lead on, and in a game none has.
  #hit([x, y]) {
    const { scale } = this.viewport.camera;
    const { board, distance } = this.#nearest([x, y]);
    if (distance * scale > NEAR) return {};
    const { x: middleX, y: middleY } = this.places[board.id];
    const [width, height] = this.places[board.id].square;
    if (board !== this.#selected || this.#isPlaying || height * scale < SMALLEST_SQUARE) return { board };
    const [across, down] = [Math.round((x - middleX) / width), Math.round((y - middleY) / height)];
    if (Math.abs(across) > 1 || Math.abs(down) > 1) return { board };
    const square = rectangle(middleX + (across - 0.5) * width, middleY + (down - 0.5) * height, width, height);
    return { board, square, move: moveAt(drawnPosition(board, this.name), 3 * (down + 1) + across + 1) };
  }

  #followCamera() {
    const { scale } = this.viewport.camera;
    for (const id of ["overlay", "hovered"]) {
      byId(id).style.setProperty("--line", `${Math.min(2.5, 1.2 + scale) / scale}px`);
    }
    const [x, y] = this.viewport.toScreen(...this.viewport.aim);
    byId("aim").style.translate = `${x}px ${y}px`;
    moveRulers(this.view, this.viewport);
  }
}
