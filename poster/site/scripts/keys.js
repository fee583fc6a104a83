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

// The map's keys work wherever the focus is, but for where they mean something else.
export function listenToKeys(map, { select, letGo }) {
  byId("board").addEventListener("focusin", ({ target }) => {
    for (const square of SQUARES) square.tabIndex = square === target ? 0 : -1;
  });
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || byId("about").open || target.matches("#query, select"))
      return;
    const onMap = target.matches("body, #viewport");
    const arrow = ARROWS[key];
    if (arrow && SQUARES.includes(target)) stepOnBoard(SQUARES.indexOf(target), arrow);
    else if (arrow?.[1] && target === byId("panel")) return;
    else if (arrow?.[0] && target === byId("key")) return;
    else if (arrow) map.step(...arrow.map((step) => (event.shiftKey ? STRIDE * step : step)));
    else if (ZOOMS[key]) map.zoom(ZOOMS[key]);
    else if (key === "0") map.viewport.fit();
    else if (key === "Escape") letGo();
    else if (onMap && (key === "Enter" || key === " ") && map.places.length) select(map.aimedAt.cells);
    else return;
    event.preventDefault();
  });
}
