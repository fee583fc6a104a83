import { byId } from "./dom.js";
import { SQUARES } from "./panel.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOMS = { "+": 1.4, "=": 1.4, "-": 1 / 1.4 };
const STRIDE = 4;

// The board is one stop for Tab, and the arrows go from square to square.
function stepOnBoard(cell, [dx, dy]) {
  const wrapped = (place) => (place + 3) % 3;
  SQUARES[3 * wrapped(Math.floor(cell / 3) + dy) + wrapped((cell % 3) + dx)].focus();
}

// The zoom keys and Escape work wherever the focus is, and the arrows anywhere outside the panel.
// Enter and Space select only on the map itself, where the keyboard's pointer can be seen.
export function listenToKeys(map, { pick, deselect }) {
  const frame = byId("viewport");
  const moveAim = (steps) => {
    frame.focus();
    frame.classList.add("aiming");
    map.step(...steps);
  };
  frame.addEventListener("focus", () => frame.classList.toggle("aiming", frame.matches(":focus-visible")));
  frame.addEventListener("pointerdown", () => frame.classList.remove("aiming"));
  byId("board").addEventListener("focusin", ({ target }) => {
    for (const square of SQUARES) square.tabIndex = square === target ? 0 : -1;
  });
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || byId("about").open || target.matches("#query, select"))
      return;
    const arrow = ARROWS[key];
    const isAiming = frame.matches(".aiming:focus") && map.places.length > 0;
    if (arrow && SQUARES.includes(target)) stepOnBoard(SQUARES.indexOf(target), arrow);
    else if (arrow && !target.closest("#panel")) moveAim(arrow.map((step) => (event.shiftKey ? STRIDE * step : step)));
    else if (ZOOMS[key]) map.viewport.zoom(ZOOMS[key]);
    else if (key === "0") map.viewport.fit();
    else if (key === "Escape") deselect();
    else if (isAiming && (key === "Enter" || key === " ")) pick({ board: map.aimedAt });
    else return;
    event.preventDefault();
  });
}
