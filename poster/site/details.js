import { drawBoard } from "./boards.js";
import { make } from "./dom.js";
import { BOARDS, bestCells, TABLES } from "./tables.js";

const share = (games) => `${((100 * games) / BOARDS[0].games).toPrecision(3)}%`;

function facts(position, board, spoilers) {
  const rows = [];
  if (!board.result && spoilers) {
    const best = bestCells(position).map((cell) => TABLES.cellNames[cell]);
    const [win, draw, loss] = board.odds;
    rows.push(["Best moves", best.join(", ") || "all are equal"]);
    rows.push(["Odds", `Perfect ${board.turn} against a random player wins ${win}, draws ${draw}, loses ${loss}`]);
  }
  const [games, all] = [board.games, BOARDS[0].games].map((count) => count.toLocaleString("en"));
  rows.push(["Games", `${games} of ${all} pass through it, in some orientation (${share(board.games)})`]);
  rows.push(["Flags", board.flags.join(", ") || "none"], ["Colour", TABLES.kinds[board.kind]], ["Level", board.level]);
  return make("dl", {}, ...rows.flatMap(([name, fact]) => [make("dt", {}, name), make("dd", {}, fact)]));
}

function relatives(board, direction, onSelect) {
  if (!board[direction].length) return [];
  const unequal = board.best.length < board.children.length;
  const buttons = board[direction].map((id) => {
    const { name, cells, verdict } = BOARDS[id];
    const best = unequal && board.best.includes(id);
    const properties = { type: "button", className: best ? "best" : "", onclick: () => onSelect(BOARDS[id]) };
    const button = make("button", properties, drawBoard(cells), name, make("small", {}, ` ${verdict}`));
    button.setAttribute("aria-label", `${name} ${verdict}${best ? ", a best move" : ""}`);
    return button;
  });
  const heading = direction === "parents" ? "Parents" : `Children${unequal ? ", the best in bold" : ""}`;
  return [make("h3", { className: direction }, heading), make("div", { className: "relatives" }, ...buttons)];
}

// In a game, the relatives are left out, and the hints unless they are asked for.
export function describe(position, board, { onSelect, spoilers = true }) {
  const family = onSelect ? ["parents", "children"].flatMap((direction) => relatives(board, direction, onSelect)) : [];
  return [facts(position, board, spoilers), ...family];
}
