import { byId, markupOf } from "./dom.js";
import { DrawnLinks } from "./links.js";
import { moveRulers, showRulers } from "./rulers.js";
import { BOARDS, LINKS, moveAt, reach, TABLES, valueIn } from "./tables.js";
import { Viewport } from "./viewport.js";

// In pixels: a board's width when its label can be read; the side at which a square is worth aiming at; a near miss.
export const READABLE = 104;
const AIMABLE = 14;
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

// A round frame runs through its board's name, so the name is drawn again over it.
function showNames(names) {
  const drawing = byId("world").firstChild;
  for (const text of names.length ? drawing.querySelectorAll("text") : []) {
    if (!names.includes(text.textContent)) continue;
    let copy = text.cloneNode(true);
    for (let group = text.parentNode; group !== drawing; group = group.parentNode) {
      copy = group.cloneNode().appendChild(copy).parentNode;
    }
    byId("names").append(copy);
  }
}

// A view's drawing, and what is lit on it. Highlights go on an overlay, so the drawing never changes.
export class BoardMap {
  #selected = null;
  #leastWidth = 0;
  #drawnLinks = null;
  #tapped = null;

  // `onTap` gets the board that was hit, if any, and the move if it was one of its squares.
  // A double tap zooms in, and `onDoubleTap` gets the board that its first tap hit.
  constructor({ onTap, onDoubleTap }) {
    this.viewport = new Viewport(byId("viewport"), byId("world"), {
      onMove: () => this.#follow(),
      onResize: () => this.viewport.steered || this.reveal(this.#leastWidth, false),
      onTap: (point, count) => {
        if (count > 1 && this.#tapped) return this.#zoomOnTapped(onDoubleTap);
        this.#tapped = { point, ...this.#hit(point) };
        if (this.places.length) onTap(this.#tapped);
      },
      onHover: (point) => this.#hover(point ? this.#hit(point) : {}),
    });
  }

  showView(name) {
    const view = TABLES.views[name];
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
  }

  // Light a board with all that leads to it and follows from it; or, in a game, the boards that were played.
  light(board, played = []) {
    this.#selected = board;
    this.#hover({});
    for (const id of ["lineage", "names"]) byId(id).replaceChildren();
    for (const path of byId("overlay").querySelectorAll("path")) path.setAttribute("d", "");
    if (!board) return;
    const trail = played.map((each) => each.id);
    const family = new Set([
      ...(trail.length ? trail : reach(board, "parents")),
      board.id,
      ...reach(board, "children"),
    ]);
    const lineage = LINKS.filter((link) => link.every((id) => family.has(id)));
    byId("lineage").append(...this.#links.copies(lineage));
    const steps = trail.slice(1).map((id, at) => this.#links.between(trail[at], id) || this.#line(trail[at], id));
    drawPaths({
      veil: rectangle(...this.view.box) + this.#frames([...family]),
      before: trail.length ? "" : this.#relatives(board, "parents"),
      after: this.#relatives(board, "children"),
      trail: this.#frames(trail) + steps.join(""),
      chosen: this.#frames([board.id]),
    });
    const framed = [board.id, ...board.children, ...(trail.length ? trail : board.parents)];
    showNames(framed.filter((id) => this.places[id].round).map((id) => BOARDS[id].name));
  }

  // Bring the selected board into view, at least so many pixels wide if the frame has room.
  reveal(leastWidth, smoothly) {
    this.#leastWidth = leastWidth;
    const { camera } = this.viewport;
    if (!this.#selected || !camera) return;
    const { x, y, left, top, width, height } = this.places[this.#selected.id];
    const scale = Math.max(camera.scale, this.#fitting(leastWidth) / width);
    const visible = this.viewport.shows(left, top) && this.viewport.shows(left + width, top + height);
    if (!visible || scale > camera.scale) this.viewport.go({ x, y, scale }, smoothly);
  }

  // About the keyboard's pointer, if that has moved; or else about the selected board, if it is in view.
  zoom(factor) {
    const { viewport } = this;
    const place = this.places[this.#selected?.id];
    if (viewport.isAimed || !place || !viewport.shows(place.x, place.y)) return viewport.zoom(factor);
    viewport.zoom(factor, viewport.toScreen(place.x, place.y));
    this.reveal(0, false);
  }

  // Moves the keyboard's pointer by so many steps, none of which passes over a board.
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

  #fitting(width) {
    return Math.min(width, Math.min(...this.viewport.size) / 2);
  }

  // Of the selected board, in pixels, if the reader has come closer than a view starts.
  get zoomedWidth() {
    const { camera } = this.viewport;
    const isCloser = this.#selected && camera && camera.scale > this.viewport.home.scale;
    return isCloser ? this.places[this.#selected.id].width * camera.scale : 0;
  }

  #zoomOnTapped(onDoubleTap) {
    const { viewport } = this;
    const { point, board } = this.#tapped;
    const { x, y, width } = this.places[board?.id] ?? { x: point[0], y: point[1] };
    if (board) onDoubleTap(board);
    viewport.steered = true;
    viewport.go({ x, y, scale: Math.max(2 * viewport.camera.scale, board ? this.#fitting(READABLE) / width : 0) });
  }

  #frames(ids) {
    const frame = ({ left, top, width, height, round }) =>
      round
        ? circle(left + width / 2, top + height / 2, Math.min(width, height) / 2)
        : rectangle(left, top, width, height);
    return ids.map((id) => frame(this.places[id])).join("");
  }

  get #links() {
    this.#drawnLinks ??= new DrawnLinks(byId("world").firstChild, this.view);
    return this.#drawnLinks;
  }

  // From the edge of one frame to the edge of another, where the drawing has no link.
  #line(first, second) {
    const edge = (from, to) => {
      const [dx, dy] = [to.left - from.left, to.top - from.top];
      const share = Math.min(from.width / Math.abs(dx), from.height / Math.abs(dy)) / 2;
      return `${from.left + from.width / 2 + share * dx} ${from.top + from.height / 2 + share * dy}`;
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
      hover: move ? square + this.#frames([move.board.id]) : this.#frames(board ? [board.id] : []),
      "hover-before": other ? this.#relatives(board, "parents") : "",
      "hover-after": other ? this.#relatives(board, "children") : "",
    };
    if (paths.hover === byId("hover").getAttribute("d")) return;
    byId("viewport").style.cursor = board ? "pointer" : "";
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

  // From afar a tap means the whole board, unless that is selected already.
  #hit([x, y]) {
    const { scale } = this.viewport.camera;
    const { board, distance } = this.#nearest([x, y]);
    if (distance * scale > NEAR) return {};
    const { x: middleX, y: middleY } = this.places[board.id];
    const [width, height] = this.places[board.id].square;
    if (!height || (height * scale < AIMABLE && board !== this.#selected)) return { board };
    const [across, down] = [Math.round((x - middleX) / width), Math.round((y - middleY) / height)];
    if (Math.abs(across) > 1 || Math.abs(down) > 1) return { board };
    const square = rectangle(middleX + (across - 0.5) * width, middleY + (down - 0.5) * height, width, height);
    return { board, square, move: moveAt(board.cells, 3 * (down + 1) + across + 1) };
  }

  #follow() {
    const { scale } = this.viewport.camera;
    for (const id of ["overlay", "hovered"]) {
      byId(id).style.setProperty("--line", `${Math.min(2.5, 1.2 + scale) / scale}px`);
    }
    const [x, y] = this.viewport.toScreen(...this.viewport.aim);
    byId("aim").style.translate = `${x}px ${y}px`;
    moveRulers(this.view, this.viewport);
  }
}
