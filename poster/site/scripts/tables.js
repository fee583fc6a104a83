// The game, read from the tables that Python wrote. A position is nine characters of X, O and ".".
export const TABLES = JSON.parse(document.getElementById("tables").textContent);
export const SYMMETRIES = TABLES.symmetries.map(([name, sources, description]) => ({ name, sources, description }));

export const valueIn = (column, id) => column.values[column.chosen[id]];
export const imageOf = (position, { sources }) => sources.map((cell) => position[cell]).join("");
export const withMark = (position, cell, mark) => position.slice(0, cell) + mark + position.slice(cell + 1);

export const BOARDS = TABLES.cells.map((cells, id) => {
  const board = { id, cells, name: TABLES.names[id], children: TABLES.children[id], parents: [] };
  for (const [name, column] of Object.entries(TABLES.columns)) board[name] = valueIn(column, id);
  for (const name of ["best", "perfect"]) board[name] = board[name].map((place) => board.children[place]);
  return board;
});
export const [FIRST] = BOARDS;
export const LINKS = BOARDS.flatMap((board) => board.children.map((child) => [board.id, child]));
for (const [parent, child] of LINKS) BOARDS[child].parents.push(parent);

const byCells = new Map(BOARDS.map((board) => [board.cells, board]));

export const imagesOf = (position) => SYMMETRIES.map((symmetry) => imageOf(position, symmetry));

export function boardAt(position) {
  return byCells.get(imagesOf(position).find((image) => byCells.has(image)));
}

// The simplest symmetry that turns one position into another.
export const turnBetween = (from, to) => SYMMETRIES[imagesOf(from).indexOf(to)];
export const turnOnto = (board, position) => turnBetween(board.cells, position);

// A board's position in the orientation in which a view draws it.
export const drawnPosition = (board, view) => TABLES.views[view].turned[board.id] ?? board.cells;

// The moves from a position, in that position's own orientation.
export function movesFrom(position) {
  const board = boardAt(position);
  if (!board || board.result) return [];
  return [...position].flatMap((mark, cell) => {
    if (mark !== ".") return [];
    const next = withMark(position, cell, board.turn);
    const child = boardAt(next);
    return [{ cell, position: next, board: child, best: board.best.includes(child.id) }];
  });
}

export const moveAt = (position, cell) => movesFrom(position).find((move) => move.cell === cell);

// The parent board, in the orientation from which one move gives this position.
export function positionBefore(position, parent) {
  return imagesOf(parent.cells).find((image) => movesFrom(image).some((move) => move.position === position));
}

// The ids of all the boards that can be reached through "parents" or "children".
export function reachable(board, direction) {
  const found = new Set(board[direction]);
  for (const id of found) for (const next of BOARDS[id][direction]) found.add(next);
  return [...found];
}
