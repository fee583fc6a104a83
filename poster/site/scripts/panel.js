import { hasBoards } from "./address.js";
import { drawBoard } from "./boards.js";
import { classSection, facts, landmarkSection, relatives } from "./details.js";
import { byId, make, press, write } from "./dom.js";
import { whyMissing } from "./finding.js";
import { cellsOf, isPerfect, undone } from "./game.js";
import { boardAt, drawnPosition, FIRST, movesFrom, TABLES, turnBetween } from "./tables.js";
import { paragraph, say } from "./words.js";

export const SQUARES = TABLES.squares.map((_, cell) => make("button", { type: "button", tabIndex: cell ? -1 : 0 }));
byId("board").append(make("span", {}), ...SQUARES);
byId("side").append(...["X", "O"].map((side) => make("option", { value: side }, say("play.as", { side }))));
byId("modes").querySelector("[data-mode=play]").hidden = Boolean(FIRST.result);
byId("fold").onclick = () => fold(!byId("panel").classList.contains("folded"));
byId("contents").onclick = () => fold(false);

// Folds the panel away to give the map its room, or opens it again.
export function fold(isFolded) {
  byId("panel").classList.toggle("folded", isFolded);
  byId("fold").setAttribute("aria-expanded", !isFolded);
}

// The square that the opponent has just taken.
function replyIn({ mode, game, side }) {
  const cell = mode === "play" ? cellsOf(game).at(-1) : undefined;
  return game?.at(-1)[cell] === side ? undefined : cell;
}

function aboutGame(state, position, board, spoilers) {
  const { side, game, opponent } = state;
  const reply = replyIn(state);
  const took = reply !== undefined && say("play.took", { side: position[reply], square: TABLES.squares[reply] });
  const outlook = (spoilers || board.result) && board.outlook;
  if (!board.result) return [say("play.your-move"), paragraph(took || say("play.you", { side }), outlook)];
  const result = { draw: "drawn", [side]: "won" }[board.result] ?? "lost";
  const wasHelped = result === "won" && opponent === "perfect" && !isPerfect(game, side === "X" ? "O" : "X");
  return [say(`play.${result}`), paragraph(took || outlook, wasHelped && say("play.helped"))];
}

// The heading, and the sentences under it.
function summary(state, position, board, spoilers) {
  if (!board) return [say("panel.impossible"), whyMissing(position)];
  if (state.mode === "play") return aboutGame(state, position, board, spoilers);
  const heading = TABLES.views[state.view].hasNames ? board.name : board.level;
  if (state.position) return [heading, board.outlook];
  if (state.mode === "enter") return [heading, say("panel.entering")];
  return [heading, board.result ? board.outlook : say("panel.welcome")];
}

// A sentence that says which of the map's boards this is, and how the panel's orientation differs from the map's.
function onTheMap({ mode, view }, position, board) {
  if (!board) return "";
  if (!hasBoards(view)) return say("play.not-traced");
  const drawn = drawnPosition(board, view);
  const values = { name: board.name, turn: turnBetween(drawn, position).description };
  if (mode === "play" && TABLES.views[view].hasNames)
    return say(drawn === position ? "play.at" : "play.at-turned", values);
  return drawn === position ? "" : say("panel.turned", values);
}

function showBoard(state, position, spoilers) {
  const moves = state.mode === "enter" ? [] : movesFrom(position);
  const best = spoilers ? moves.filter((move) => move.best).map((move) => move.cell) : [];
  const reply = replyIn(state);
  const drawn = drawBoard(position, state.view, best);
  byId("board").firstChild.replaceWith(drawn);
  byId("board").style.color = drawn.style.color;
  byId("board").style.padding = `${100 * drawn.dataset.margin}%`;
  SQUARES.forEach((button, cell) => {
    const move = moves.find((each) => each.cell === cell);
    const name = TABLES.views[state.view].hasNames && move?.board.name;
    const mark = position[cell];
    let key = name ? "leads" : "empty";
    if (mark !== ".") key = cell === reply ? "latest" : "marked";
    else if (best.includes(cell)) key = name ? "best" : "best-unnamed";
    button.textContent = name || "";
    button.classList.toggle("latest", cell === reply);
    button.setAttribute("aria-label", say(`panel.${key}`, { square: TABLES.squares[cell], mark, name }));
    button.setAttribute("aria-disabled", state.mode !== "enter" && !move);
  });
}

function showControls({ mode, position, game, side, opponent, coach }, board) {
  const playing = mode === "play";
  const shown = {
    options: playing,
    coaching: playing && TABLES.hints,
    undo: playing,
    restart: playing,
    resume: mode === "explore" && game?.length > 1 && !boardAt(game.at(-1)).result,
    "play-on": !playing && position && board && !board.result,
    clear: mode === "enter",
  };
  for (const [id, wanted] of Object.entries(shown)) byId(id).hidden = !wanted;
  press("mode", mode);
  byId("undo").setAttribute("aria-disabled", !(playing && undone(game, side).length));
  byId("side").value = side;
  byId("opponent").value = opponent;
  byId("coach").checked = coach === "on";
}

function details({ mode, view }, position, board, spoilers) {
  // A landmark's words may give away the best move.
  const landmark = spoilers || board.result ? landmarkSection(board, view) : "";
  if (mode === "play") return [landmark, facts(board, spoilers)];
  const [children, parents] = ["children", "parents"].map((direction) => relatives(position, board, direction, view));
  return [landmark, children, facts(board, spoilers), parents, classSection(board, view)];
}

// Fills the panel. Unless it scrolls to its top, its contents keep their height, so that no button moves.
export function showPanel(state, toTop) {
  if (toTop) byId("panel").scrollTop = 0;
  byId("contents").style.minHeight = byId("panel").scrollTop ? `${byId("contents").offsetHeight}px` : "";
  const { mode, view } = state;
  const position = state.position ?? FIRST.cells;
  const board = boardAt(position);
  const spoilers = mode !== "play" || state.coach === "on";
  showControls(state, board);
  byId("guide").hidden = hasBoards(view);
  byId("summary").hidden = byId("details").hidden = !hasBoards(view) && mode !== "play";
  showBoard(state, position, spoilers);

  const [heading, status] = summary(state, position, board, spoilers);
  byId("summary").dataset.result = (mode === "play" && board.result) || "";
  byId("name").classList.toggle("words", heading !== board?.name);
  write("name", heading);
  write("status", status);
  write("turned", onTheMap(state, position, board));

  byId("details").replaceChildren(...(board ? details(state, position, board, spoilers) : []));
}
