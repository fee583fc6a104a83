import { drawBoard } from "./boards.js";
import { describe } from "./details.js";
import { byId, make, notify, press } from "./dom.js";
import { Game } from "./game.js";
import { BoardMap } from "./map.js";
import { BOARDS, bestCells, boardAt, boardNamed, movesFrom, parsePosition, TABLES, withMark } from "./tables.js";

const NEXT_MARK = { ".": "X", X: "O", O: "." };
const WELCOME = "Select a board on the map, or take a square here to follow a move.";
const NOT_HERE = BOARDS[0].level
  ? "No game from this map’s first board reaches that."
  : "No game reaches that position.";

const viewButtons = document.querySelectorAll("[data-view]");
const modeButtons = document.querySelectorAll("[data-mode]");
const cellButtons = TABLES.cellNames.map((_, cell) => make("button", { type: "button", onclick: () => take(cell) }));
const map = new BoardMap((board) => select(board?.cells ?? null));

let mode = "explore";
let selected = null; // a position, the way up that the reader gave it
let game = null;
let recordedMode = null; // of the current entry in the history

const shownPosition = () => selected ?? BOARDS[0].cells;

function statusOf(board) {
  if (mode === "play") return game.status;
  if (mode === "enter" && !selected) return "Press a square for X, again for O, and again to empty it.";
  return selected ? (board?.outlook ?? `${NOT_HERE} X starts, the players take turns, and a line ends play.`) : WELCOME;
}

function orientationOf(board, position) {
  const turn = board?.images.indexOf(position);
  return turn > 0 ? `This is the board on the map, ${TABLES.turns[turn]}.` : "";
}

function render() {
  const position = shownPosition();
  const board = boardAt(position);
  const spoilers = mode !== "play" || byId("coach").checked;
  const open = movesFrom(position).map((move) => move.cell);
  press(modeButtons, (button) => button.dataset.mode === mode);
  byId("play").hidden = byId("play-buttons").hidden = mode !== "play";
  byId("enter").hidden = mode !== "enter";
  byId("undo").setAttribute("aria-disabled", !game?.canUndo);
  byId("board").firstChild.replaceWith(drawBoard(position, spoilers ? bestCells(position) : []));
  cellButtons.forEach((button, cell) => {
    button.setAttribute("aria-label", `${TABLES.cellNames[cell]}: ${position[cell].replace(".", "empty")}`);
    button.setAttribute("aria-disabled", mode !== "enter" && !open.includes(cell));
  });
  byId("name").textContent = board?.name ?? "None";
  byId("status").textContent = statusOf(board);
  byId("turned").textContent = orientationOf(board, position);
  const onSelect = mode === "play" ? null : follow;
  byId("details").replaceChildren(...(board ? describe(position, board, { onSelect, spoilers }) : []));
  map.light(selected && board, mode === "play" ? game.positions.map(boardAt) : []);
}

function select(position, { as = "explore", readable = false, record = true, smoothly = true } = {}) {
  const board = position && boardAt(position);
  const steps = as === "explore" || as !== recordedMode; // a game, or a position being entered, is one step of history
  [selected, mode] = [position, as];
  notify("");
  render();
  if (board) map.reveal(board, { readable, smoothly });
  const hash = board ? `#${board.name}` : "";
  if (record && hash !== location.hash) {
    history[steps ? "pushState" : "replaceState"](position, "", hash || location.href.split("#")[0]);
    recordedMode = as;
  }
}

// The button that was pressed is about to be replaced, so the focus needs somewhere to go.
function follow(board) {
  select(board.cells);
  byId("details").querySelector("button")?.focus({ preventScroll: true });
  byId("panel").scrollTop = 0;
}

function take(cell) {
  const position = shownPosition();
  if (mode === "enter") return select(withMark(position, cell, NEXT_MARK[position[cell]]), { as: mode });
  const move = movesFrom(position).find((each) => each.cell === cell);
  if (!move) return;
  if (mode === "play") game.play(move.position);
  select(mode === "play" ? game.position : move.position, { as: mode });
}

function startGame() {
  game = new Game(byId("side").value, byId("opponent").value);
  select(game.position, { as: "play" });
}

function resumeGame() {
  if (game) select(game.position, { as: "play" });
  else startGame();
}

function find(text, options) {
  const position = parsePosition(text) ?? boardNamed(text)?.cells;
  if (position && boardAt(position)) {
    if (!map.view.boards.length) showView("matrix"); // the strategy has no place for each board
    select(position, { readable: true, ...options });
  } else if (position) notify(NOT_HERE);
  else
    notify(
      `There is no board “${text.slice(0, 40)}”. Give a coordinate such as ${BOARDS.at(-1).name}, or nine cells such as x.o/.x./..o`,
    );
}

function showView(name) {
  press(viewButtons, (button) => button.dataset.view === name);
  map.showView(name);
  render();
  const board = selected && boardAt(selected);
  if (board) map.reveal(board, { readable: mode !== "play", smoothly: false });
}

function followAddress(smoothly) {
  recordedMode = null;
  const remembered = boardAt(history.state) ? history.state : null;
  const wanted = remembered ?? location.hash.slice(1);
  if (wanted) find(wanted, { record: false, smoothly });
  else select(null, { record: false });
}

byId("board").append(drawBoard(BOARDS[0].cells), ...cellButtons);
for (const button of viewButtons) button.onclick = () => showView(button.dataset.view);
for (const button of modeButtons) {
  const as = button.dataset.mode;
  button.onclick = () =>
    as === "play" ? resumeGame() : select(as === "explore" && boardAt(selected) ? selected : null, { as });
}
byId("find").onsubmit = (event) => {
  event.preventDefault();
  find(byId("query").value.trim());
};
byId("query").oninput = () => notify("");
byId("side").onchange = byId("opponent").onchange = byId("restart").onclick = startGame;
byId("coach").onchange = render;
byId("undo").onclick = () => {
  game.undo();
  resumeGame();
};
byId("clear").onclick = () => select(null, { as: "enter" });
byId("zoom-in").onclick = () => map.viewport.zoom(1.6);
byId("zoom-out").onclick = () => map.viewport.zoom(1 / 1.6);
byId("zoom-fit").onclick = () => map.viewport.go(map.viewport.fitted);
byId("open-about").onclick = () => byId("about").showModal();
byId("viewport").addEventListener("keydown", (event) => event.key === "Escape" && select(null));
addEventListener("popstate", () => followAddress(true));

showView(TABLES.firstView);
followAddress(false);
performance.mark("interactive");
