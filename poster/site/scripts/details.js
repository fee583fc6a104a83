import { drawBoard } from "./boards.js";
import { byId, make } from "./dom.js";
import { BOARDS, movesFrom, positionBefore, TABLES } from "./tables.js";
import { inRows, say } from "./words.js";

// A section that names the board's class and repeats the legend's explanation. It is empty if the legend is hidden.
export function classSection(board, view) {
  const { classes, meanings } = TABLES.views[view];
  const legend = byId("notes").querySelector("[data-part=colours]");
  const meaning = meanings[classes[board.id]];
  if (!legend || !meaning) return "";
  const [heading, ...explanation] = [...legend.querySelectorAll(":scope > :is(h3, p)")].map((each) =>
    each.cloneNode(true),
  );
  return make("section", { id: "kind" }, heading ?? "", make("div", {}, meaning), ...explanation);
}

// A section with the name and the sentence of the board's landmark, if it is one.
export function landmarkSection(board, view) {
  const [name, sentence] = TABLES.views[view].landmarks[board.id] ?? [];
  if (!name) return "";
  return make("section", { id: "landmark" }, make("h3", { dir: "auto" }, name), make("div", {}, sentence));
}

export function facts(board, spoilers) {
  const rows = Object.entries({ odds: spoilers && board.odds, games: board.games }).filter(([, fact]) => fact);
  const terms = rows.flatMap(([name, fact]) => [make("dt", {}, say(`details.${name}-name`)), make("dd", {}, fact)]);
  return make("dl", {}, ...terms);
}

// A button for a parent or a child. On a map without coordinates, a child is named by the square that leads to it.
function relative({ board, position, cell, best }, view) {
  const name = TABLES.views[view].hasNames ? board.name : (TABLES.squares[cell] ?? "");
  const caption = make("span", {}, make("b", {}, name), " ", make("small", {}, board.verdict));
  const button = make("button", { type: "button", value: position }, drawBoard(position, view), caption);
  button.classList.toggle("best", Boolean(best));
  if (best) button.setAttribute("aria-label", say("details.best", { board: caption.textContent }));
  if (!name) button.setAttribute("aria-label", `${inRows(position)} ${board.verdict}`);
  return button;
}

// A section with the "parents" or "children" of a position, in its orientation. A button's value is its position.
export function relatives(position, board, direction, view) {
  const moves = movesFrom(position);
  const found = board[direction].map((id) =>
    direction === "children"
      ? moves.find((move) => move.board.id === id)
      : { board: BOARDS[id], position: positionBefore(position, BOARDS[id]) },
  );
  if (!found.length) return "";
  return make(
    "section",
    { id: direction },
    make("h3", {}, say(`details.${direction}`)),
    make("div", { className: "relatives" }, ...found.map((each) => relative(each, view))),
    found.some((each) => each.best) ? make("p", {}, say("details.best-note")) : "",
  );
}
