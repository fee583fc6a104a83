import { addressOf, completed, hasBoards } from "./address.js";
import { byId, ignoreStraySecondClicks, make, markupOf, press, write } from "./dom.js";
import { EXAMPLE, lookUp } from "./finding.js";
import { playedOn, undone } from "./game.js";
import { arrivedAt, record } from "./history.js";
import { listenToKeys } from "./keys.js";
import { BoardMap, READABLE } from "./map.js";
import { fold, SQUARES, showPanel } from "./panel.js";
import { boardAt, drawnPosition, FIRST, moveAt, movesFrom, TABLES, withMark } from "./tables.js";
import { inRows, say } from "./words.js";

const NEXT_MARK = { ".": "X", X: "O", O: "." };
const ZOOM_STEP = 1.6;
// On a screen like this the open panel leaves the map too little room. A frame that loads hidden has no size yet.
const CRAMPED = "(0 < width <= 560px) and (height <= 620px)";

// Once the fonts are loaded, the map's thousands of labels are laid out only once.
await Promise.allSettled([...document.fonts].map((font) => font.load()));

const map = new BoardMap({ onTap: pick, onDoubleTap: undoMoveOfFirstTap });
let state = {};
let positionBeforeTap = null;

function showNotes(view) {
  press("view", view);
  for (const part of ["subtitle", "key", "notes"]) byId(part).innerHTML = markupOf(view, part);
  byId("query").placeholder = TABLES.views[view].hasNames ? say("find.example", EXAMPLE) : EXAMPLE.position;
  const guide = hasBoards(view) ? [] : byId("notes").querySelectorAll("[data-part=howto], [data-part=colours]");
  const heading = make("h2", {}, TABLES.views[view].name);
  byId("guide").replaceChildren(heading, ...[...guide].map((section) => section.cloneNode(true)));
}

// Updates the whole page from a state. `readable` zooms in on the selected board; `toTop` scrolls the panel back up.
function show(next, { readable = false, toTop = false } = {}) {
  const changed = (name) => next[name] !== state[name];
  const board = next.position && boardAt(next.position);
  const leastWidth = Math.max(readable ? READABLE : 0, changed("view") ? map.zoomedWidth : 0);
  if (changed("view")) showNotes(next.view);
  if (changed("mode") && next.mode !== "explore") fold(false);
  showPanel(next, toTop || ["view", "mode"].some(changed));
  if (changed("view")) map.showView(next.view);
  if (["view", "mode", "position", "game"].some(changed))
    map.highlight(hasBoards(next.view) && board, next.mode === "play" ? next.game.map(boardAt) : []);
  if (readable || ["view", "position"].some(changed)) map.reveal(leastWidth, !changed("view"));
  byId("notice").hidden = !next.notice;
  write("notice", next.notice);
  const name = board && (TABLES.views[next.view].hasNames ? board.name : inRows(next.position));
  document.title = name ? say("title", { board: name, title: TABLES.title }) : TABLES.title;
  state = next;
}

// Applies changes to the state. A whole game, or a position that is being entered, is one step of the history.
function change(changes, options = {}) {
  const next = completed({ ...state, notice: "", ...changes });
  const isStep = next.mode === "explore" || next.mode !== state.mode || next.view !== state.view;
  if (addressOf(next) !== addressOf(state)) record(next, { isStep, ...options });
  show(next, options);
}

// Shows what the address says. A new address zooms in on its board, but Back and Forward leave the zoom alone.
function followAddress(isNew) {
  const next = arrivedAt(state);
  if (next.position || !next.notice) record(next);
  show(next, { readable: isNew && next.mode === "explore", toTop: true });
}

const select = (position, options) => change({ mode: "explore", position }, { toTop: true, ...options });
const deselect = () => (state.mode === "explore" ? select(null) : change({}));

function pressSquare(cell) {
  const position = state.position ?? FIRST.cells;
  if (state.mode === "enter") change({ position: withMark(position, cell, NEXT_MARK[position[cell]]) });
  else if (state.mode === "play") change({ game: playedOn(state.game, [cell]) });
  else if (moveAt(position, cell)) change({ position: moveAt(position, cell).position });
}

// Selects the board that was picked on the map, or follows a square of the selected board. It never moves in a game.
function pick({ board, move }) {
  positionBeforeTap = state.position;
  if (!board) deselect();
  else if (move) {
    // The same move, in the orientation that the panel shows.
    const moves = movesFrom(state.position).filter((each) => each.board === move.board);
    select((moves.find((each) => each.position === move.position) ?? moves[0]).position);
  } else if (board !== (state.position && boardAt(state.position))) select(drawnPosition(board, state.view));
}

// A double tap only zooms, even if its first tap followed a square.
function undoMoveOfFirstTap({ move }) {
  if (move) select(positionBeforeTap, { isStep: false });
}

function selectRelative({ target }) {
  const button = target.closest("button");
  if (!button) return;
  const direction = button.closest("section").id;
  select(button.value);
  // The button is gone, so the focus moves on in the same direction.
  (byId(direction)?.querySelector("button") ?? byId("name")).focus({ preventScroll: true });
}

// Starts a game. If the player had moved in the previous game, Back returns to that game.
function newGame(changes) {
  const hasMoved = state.game && undone(state.game, state.side).length > 0;
  change({ mode: "play", ...changes }, hasMoved ? { isStep: true, isNewGame: true } : {});
}

// Changing the opponent after the end starts a new game, so that the result is not credited to the new opponent.
function changeOpponent({ target: { value: opponent } }) {
  if (boardAt(state.game.at(-1)).result) newGame({ opponent, game: state.game.slice(0, 1) });
  else change({ opponent });
}

function undo() {
  const game = undone(state.game, state.side);
  if (game.length) change({ game });
}

// Moves the focus to the panel's board, for a button that hides itself when pressed.
const focusOnBoard = () => SQUARES.find((square) => square.tabIndex === 0).focus();

ignoreStraySecondClicks(document.body);
SQUARES.forEach((square, cell) => {
  square.onclick = () => pressSquare(cell);
});
for (const button of byId("views").children) {
  const { view } = button.dataset;
  button.onclick = () =>
    change(hasBoards(view) || state.mode === "play" ? { view } : { view, mode: "explore", position: null });
}
const staysSelected = (mode) => mode !== "enter" && hasBoards(state.view);
for (const button of byId("modes").children) {
  const { mode } = button.dataset;
  button.onclick = () => {
    fold(false);
    if (mode !== state.mode) change(staysSelected(mode) ? { mode } : { mode, position: null });
  };
}
byId("find").onsubmit = (event) => {
  event.preventDefault();
  const { position, notice } = lookUp(byId("query").value.trim());
  if (position) select(position, { readable: true });
  else change({ notice });
};
byId("query").oninput = byId("notice").onclick = () => state.notice && change({});
byId("details").onclick = selectRelative;
byId("side").onchange = ({ target }) => newGame({ side: target.value, game: state.game.slice(0, 1) });
byId("opponent").onchange = changeOpponent;
byId("coach").onchange = ({ target }) => change({ coach: target.checked ? "on" : "off" });
byId("undo").onclick = undo;
byId("restart").onclick = () => newGame({ game: null });
byId("resume").onclick = () => {
  change({ mode: "play" });
  focusOnBoard();
};
byId("play-on").onclick = () => {
  newGame({ game: [state.position], side: boardAt(state.position).turn });
  focusOnBoard();
};
byId("clear").onclick = () => change({ position: ".".repeat(9) });
byId("zoom-in").onclick = () => map.viewport.zoom(ZOOM_STEP);
byId("zoom-out").onclick = () => map.viewport.zoom(1 / ZOOM_STEP);
byId("zoom-fit").onclick = () => map.viewport.fit();
byId("open-about").onclick = () => {
  byId("about").showModal();
  byId("reading").scrollTop = 0;
};
listenToKeys(map, { pick, deselect });
addEventListener("popstate", (event) => followAddress(!event.state));

fold(matchMedia(CRAMPED).matches);
followAddress(true);
performance.mark("interactive");
