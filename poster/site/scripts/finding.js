import { BOARDS, boardAt, FIRST, imagesOf, TABLES } from "./tables.js";
import { inRows, say } from "./words.js";

const LONGEST_ECHO = 40;
const sample = BOARDS[Math.floor(BOARDS.length / 10)];
export const EXAMPLE = { name: sample.name, position: inRows(sample.cells) };

export function parsePosition(text) {
  const { separators, spellings } = TABLES.typing;
  const typed = text.normalize("NFKC").replace(new RegExp(separators, "g"), "");
  const cells = [...typed].map((cell) => spellings[cell]);
  return cells.length === 9 && cells.every(Boolean) ? cells.join("") : null;
}

// Why a position is not on the map.
export function whyMissing(position) {
  const { tallies, boards } = TABLES.unreachable;
  const reason = tallies[[...position].sort().join("")] ?? boards[imagesOf(position).find((image) => boards[image])];
  const values = { position: inRows(position), start: inRows(FIRST.cells), reason };
  return say(reason ? "find.unreachable" : "find.not-here", values);
}

function placeOf(name) {
  const [, letters, row] = name.match(TABLES.typing.coordinate);
  return { name, row: Number(row), column: [...letters].reduce((sum, each) => 26 * sum + each.charCodeAt() - 64, 0) };
}

// Why a coordinate has no board: it names a numeral or a gap, or lies beyond the map.
function whyNoBoard(name) {
  const { row, column } = placeOf(name);
  const places = BOARDS.map((board) => placeOf(board.name)).sort((a, b) => a.row - b.row || a.column - b.column);
  if (row > places.at(-1).row) return say("find.no-board", { name, first: places[0].name, last: places.at(-1).name });
  // A tie goes to the later place, because a numeral comes before its boards.
  const distance = (place) => Math.hypot(1.1 * (place.row - row), place.column - column);
  const nearest = places.reduce((best, place) => (distance(place) <= distance(best) ? place : best));
  return say("find.nearest", { name, nearest: nearest.name });
}

// Reads a typed coordinate or position. Returns the position, or else a notice that says why there is none.
export function lookUp(text) {
  const coordinate = text.normalize("NFKC").toUpperCase().replace(/\s/g, "").match(TABLES.typing.coordinate);
  const position = parsePosition(text);
  if (position) return boardAt(position) ? { position } : { notice: whyMissing(position) };
  if (!coordinate) return { notice: say("find.unreadable", { text: text.slice(0, LONGEST_ECHO), ...EXAMPLE }) };
  const name = coordinate[1] + coordinate[2];
  const board = BOARDS.find((each) => each.name === name);
  return board ? { position: board.cells } : { notice: whyNoBoard(name) };
}
