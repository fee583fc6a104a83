import { boardAt, TABLES, turnOnto } from "./tables.js";

const SIDE = 90;

// A board as an SVG element, put together from pieces that the poster's own painter drew in a view's look.
export function drawBoard(position, viewName, best = []) {
  const view = TABLES.views[viewName];
  const board = boardAt(position);
  const pieces = TABLES.views[view.look].pieces.at(view.classes[board?.id] ?? -1);
  const square = (SIDE * (1 - 2 * pieces.margin)) / 3;
  const isLit = (cell) => board?.lit.includes(turnOnto(board, position).sources[cell]);
  const line = pieces[board?.result];
  const stage = line ? pieces.won : board?.result ? pieces.drawn : pieces.playing;
  const strikes = line?.strikes.filter(([cells]) => cells.every(isLit)).map(([, strike]) => strike) ?? [];
  const ground = stage.ground + strikes.join("");
  const squares = [...position].map((mark, cell) => {
    const piece = best.includes(cell) ? pieces.best : line && isLit(cell) ? line.mark : stage[mark];
    return `<g transform="translate(${(cell % 3) * square} ${Math.floor(cell / 3) * square})">${piece ?? ""}</g>`;
  });
  const holder = document.createElement("div");
  holder.innerHTML = `<svg viewBox="0 0 ${SIDE} ${SIDE}" aria-hidden="true">
    ${ground}${squares.join("")}</svg>`;
  holder.firstChild.style.color = pieces.lettering;
  holder.firstChild.dataset.margin = pieces.margin;
  return holder.firstChild;
}
