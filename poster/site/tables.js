// The game, as the tables that Python wrote give it. A position is nine characters of X, O and ".".
export const TABLES = JSON.parse(document.getElementById("tables").textContent);
export const BOARDS = TABLES.boards;

const byName = new Map();
const byPosition = new Map();
BOARDS.forEach((board, id) => {
  board.id = id;
  board.cells = board.images[0];
  byName.set(board.name, board);
  for (const image of board.images) byPosition.set(image, board);
});

export const boardNamed = (text) => byName.get(text.toUpperCase().replace(/[\s#]/g, ""));
export const boardAt = (position) => byPosition.get(position);
export const withMark = (position, cell, mark) => position.slice(0, cell) + mark + position.slice(cell + 1);

export function parsePosition(text) {
  const typed = text.replaceAll("…", "...").replace(/[\s/|,;]/g, "");
  const cells = [...typed].map((cell) => TABLES.spellings[cell]);
  return cells.length === 9 && cells.every(Boolean) ? cells.join("") : null;
}

// The moves from a position, in that position's own orientation.
export function movesFrom(position) {
  const board = boardAt(position);
  if (!board || board.result) return [];
  return [...position].flatMap((mark, cell) => {
    const next = withMark(position, cell, board.turn);
    return mark === "." ? [{ cell, position: next, id: boardAt(next).id }] : [];
  });
}

// None where all moves are equal.
export function bestCells(position) {
  const moves = movesFrom(position);
  const best = moves.filter((move) => boardAt(position).best.includes(move.id));
  return best.length < moves.length ? best.map((move) => move.cell) : [];
}

// The ids of all the boards that can be reached through "parents" or "children".
export function reach(board, direction) {
  const found = new Set(board[direction]);
  for (const id of found) for (const next of BOARDS[id][direction]) found.add(next);
  return [...found];
}
