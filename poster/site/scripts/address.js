import { lookUp, parsePosition } from "./finding.js";
import { cellsOf, playedOn, withReply } from "./game.js";
import { boardAt, FIRST, imageOf, SYMMETRIES, TABLES, turnOnto } from "./tables.js";
import { inRows, say } from "./words.js";

// The page is drawn from one state, and all of the state except its notice is in the address:
// #K17&turn=half&view=rings&mode=play&from=xo./.../...&game=59&side=O&opponent=random&coach=on
//
//   position  the selected position, in the orientation that the panel shows, or null
//   game      the game in progress, or null; it is kept while the reader looks at other boards
//
// The other fields follow. The first value of each is the default, which the address leaves out.
const CHOICES = {
  view: [TABLES.firstView, ...Object.keys(TABLES.views)],
  mode: FIRST.result ? ["explore", "enter"] : ["explore", "enter", "play"],
  side: [FIRST.turn, "X", "O"],
  opponent: ["perfect", "random"],
  coach: ["off", "on"],
};

export const hasBoards = (view) => TABLES.views[view].x.length > 0;

// Completes a state: it adds the opponent's move if that is due, and switches to a view that can show the selection.
export function completed(state) {
  let { view, mode, position, game, notice } = state;
  if (mode === "play") {
    game = withReply(game ?? [FIRST.cells], state.side, state.opponent);
    position = game.at(-1);
  }
  if (mode === "explore" && position && !boardAt(position)) position = null;
  if (!hasBoards(view) && mode !== "play" && (position || mode === "enter")) {
    view = Object.keys(TABLES.views).find(hasBoards);
    notice = say("other-view", { left: TABLES.views[state.view].name, view: TABLES.views[view].name });
  }
  return { ...state, view, position, game, notice };
}

export function addressOf(state) {
  const { position, game } = state;
  const board = position && boardAt(position);
  const fields = position ? [board?.name ?? inRows(position)] : [];
  if (board && board.cells !== position) fields.push(`turn=${turnOnto(board, position).name}`);
  for (const [name, [usual]] of Object.entries(CHOICES)) {
    if (state[name] !== usual) fields.push(`${name}=${state[name]}`);
  }
  if (game && game[0] !== FIRST.cells) fields.push(`from=${inRows(game[0])}`);
  if (game) fields.push(`game=${cellsOf(game).reduce((digits, cell) => digits + (cell + 1), "")}`);
  return fields.length ? `#${fields.join("&")}` : "";
}

// The state that an address describes. Anyone may have typed it, so an invalid field gets its default.
export function stateAt(address) {
  const fields = new URLSearchParams(address.slice(1));
  const state = { position: null, game: null, notice: "" };
  for (const [name, values] of Object.entries(CHOICES)) {
    state[name] = values.includes(fields.get(name)) ? fields.get(name) : values[0];
  }
  const [wanted] = new URLSearchParams(address.slice(1).match(/^[^&=]*(?=&|$)/)?.[0]).keys();
  const entered = wanted && state.mode === "enter" && parsePosition(wanted);
  if (wanted) Object.assign(state, entered ? { position: entered } : lookUp(wanted));
  const turn = SYMMETRIES.find((each) => each.name === fields.get("turn"));
  if (turn && state.position) state.position = imageOf(state.position, turn);
  if (fields.has("game")) {
    const { position: start = FIRST.cells } = lookUp(fields.get("from") ?? "");
    const cells = [...fields.get("game").replace(/\D/g, "")].map((digit) => digit - 1);
    if (!boardAt(start).result) state.game = playedOn([start], cells);
  }
  return completed(state);
}
