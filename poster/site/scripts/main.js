import { addressOf, hasBoards, settled } from "./address.js";
import { byId, ignoreStraySecondClicks, make, markupOf, press, write } from "./dom.js";
import { EXAMPLE, lookUp } from "./finding.js";
import { playedOn, undone } from "./game.js";
import { arrivedAt, record } from "./history.js";
import { listenToKeys } from "./keys.js";
import { BoardMap, READABLE } from "./map.js";
import { SQUARES, showPanel } from "./panel.js";
import { boardAt, FIRST, moveAt, movesFrom, TABLES, withMark } from "./tables.js";
import { say } from "./words.js";

const NEXT_MARK = { ".": "X", X: "O", O: "." };
const ZOOM_STEP = 1.6;

// With the fonts at hand, the map's thousands of labels are laid out only once.
await Promise.allSettled([...document.fonts].map((font) => font.load()));

const map = new BoardMap({ onTap: tap, onDoubleTap: doubleTap });
let state = {};

function showNotes(view) {
  press("view", view);
  for (const part of ["subtitle", "key", "notes"]) byId(part).innerHTML = markupOf(view, part);
  const guide = hasBoards(view) ? [] : byId("notes").querySelectorAll("[data-part=howto], [data-part=colours]");
  const heading = make("h2", {}, TABLES.views[view].name);
  byId("guide").replaceChildren(heading, ...[...guide].map((section) => section.cloneNode(true)));
}

// The one way from a state to the page.
function show(next, { readable = false } = {}) {
  const changed = (name) => next[name] !== state[name];
  const board = next.position && boardAt(next.position);
  const leastWidth = Math.max(readable ? READABLE : 0, changed("view") ? map.zoomedWidth : 0);
  if (changed("view")) showNotes(next.view);
  showPanel(next);
  if (["view", "mode", "position"].some(changed)) byId("panel").scrollTop = 0;
  if (changed("view")) map.showView(next.view);
  map.light(hasBoards(next.view) && board, next.mode === "play" ? next.game.map(boardAt) : []);
  if (readable || ["view", "position"].some(changed)) map.reveal(leastWidth, !changed("view"));
  byId("notice").hidden = !next.notice;
  write("notice", next.notice);
  document.title = board ? say("title", { board: board.name, title: TABLES.title }) : TABLES.title;
  state = next;
}

// A game, or a position that is being entered, is one step of the history.
function change(changes, options = {}) {
  const next = settled({ ...state, notice: "", ...changes });
  const isStep = next.mode === "explore" || next.mode !== state.mode || next.view !== state.view;
  if (addressOf(next) !== addressOf(state)) record(next, { isStep, ...options });
  show(next, options);
}

// Going back to an entry of the history leaves the zoom alone.
function followAddress(isNew) {
  const next = arrivedAt(state);
  if (next.position || !next.notice) record(next);
  show(next, { readable: isNew && next.mode === "explore" });
}

const select = (position, options) => change({ mode: "explore", position }, options);
const letGo = () => (state.mode === "explore" ? select(null) : change({}));

function take(cell) {
  const position = state.position ?? FIRST.cells;
  if (state.mode === "enter") change({ position: withMark(position, cell, NEXT_MARK[position[cell]]) });
  else if (state.mode === "play") change({ game: playedOn(state.game, [cell]) });
  else if (moveAt(position, cell)) select(moveAt(position, cell).position);
}

// On the selected board, a square or a child is a move that keeps the reader's orientation, and in a game plays it.
function tap({ board, move }) {
  if (!board) return letGo();
  const isSelected = state.position && board === boardAt(state.position);
  const target = move && (isSelected || state.mode !== "play") ? move.board : board;
  const own = state.position && movesFrom(state.position).filter((each) => each.board === target);
  const next = own?.find((each) => each.position === move?.position) ?? own?.[0];
  if (next && (state.mode === "play" || (isSelected && state.mode === "explore"))) take(next.cell);
  else if (move || !isSelected) select(move?.position ?? board.cells);
}

// Its first tap may have been on a square, and led away.
function doubleTap(board) {
  const hasLeft = state.mode === "explore" && state.position && boardAt(state.position) !== board;
  if (hasLeft) select(board.cells, { isStep: false });
}

function follow({ target }) {
  const button = target.closest("button");
  if (!button) return;
  const direction = button.closest("section").id;
  select(button.value);
  // The button is gone, so the focus moves on in the same direction.
  (byId(direction)?.querySelector("button") ?? byId("name")).focus({ preventScroll: true });
}

// If the player has moved in the game that it replaces, Back returns to that.
function newGame(changes) {
  const hasMoved = state.game && undone(state.game, state.side).length > 0;
  change({ mode: "play", ...changes }, hasMoved ? { isStep: true, isNewGame: true } : {});
}

// A result belongs to those who played for it.
function changeOpponent({ target: { value: opponent } }) {
  if (boardAt(state.game.at(-1)).result) newGame({ opponent, game: state.game.slice(0, 1) });
  else change({ opponent });
}

function undo() {
  const game = undone(state.game, state.side);
  if (game.length) change({ game });
}

// For a button that hides itself.
const focusOnBoard = () => SQUARES.find((square) => square.tabIndex === 0).focus();

ignoreStraySecondClicks(byId("panel"));
SQUARES.forEach((square, cell) => {
  square.onclick = () => take(cell);
});
for (const button of byId("views").children) {
  const { view } = button.dataset;
  button.onclick = () =>
    change(hasBoards(view) || state.mode === "play" ? { view } : { view, mode: "explore", position: null });
}
const staysSelected = (mode) => mode !== "enter" && hasBoards(state.view);
for (const button of byId("modes").children) {
  const { mode } = button.dataset;
  button.onclick = () => mode === state.mode || change(staysSelected(mode) ? { mode } : { mode, position: null });
}
byId("find").onsubmit = (event) => {
  event.preventDefault();
  const { position, notice } = lookUp(byId("query").value.trim());
  if (position) select(position, { readable: true });
  else change({ notice });
};
byId("query").placeholder = say("find.example", EXAMPLE);
byId("query").oninput = byId("notice").onclick = () => state.notice && change({});
byId("details").onclick = follow;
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
byId("zoom-in").onclick = () => map.zoom(ZOOM_STEP);
byId("zoom-out").onclick = () => map.zoom(1 / ZOOM_STEP);
byId("zoom-fit").onclick = () => map.viewport.fit();
byId("open-about").onclick = () => byId("about").showModal();
listenToKeys(map, { select, letGo });
addEventListener("popstate", (event) => followAddress(!event.state));

followAddress(true);
performance.mark("interactive");
