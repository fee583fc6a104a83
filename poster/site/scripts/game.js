import { boardAt, moveAt, movesFrom } from "./tables.js";

// A game is the list of its positions, in the orientation that the player sees. No function here modifies a game.

export const cellsOf = (game) =>
  game.slice(1).map((after, at) => [...after].findIndex((mark, cell) => mark !== game[at][cell]));

// The game with moves on these squares added, up to the first illegal one.
export function playedOn(game, cells) {
  const move = moveAt(game.at(-1), cells[0]);
  return move ? playedOn([...game, move.position], cells.slice(1)) : game;
}

// The game with the opponent's move added, if it is the opponent's turn.
export function withReply(game, side, opponent) {
  const board = boardAt(game.at(-1));
  if (board.result || board.turn === side) return game;
  const moves = movesFrom(game.at(-1)).filter((move) => opponent === "random" || board.perfect.includes(move.board.id));
  return [...game, moves[Math.floor(Math.random() * moves.length)].position];
}

// The game as it stood before a side's last move; empty if that side has not moved.
export function undone(game, side) {
  return game.slice(0, game.slice(0, -1).findLastIndex((position) => boardAt(position).turn === side) + 1);
}

// Whether the perfect opponent might have made all of a side's moves.
export function isPerfect(game, side) {
  const boards = game.map(boardAt);
  return boards.slice(1).every(({ id }, at) => boards[at].turn !== side || boards[at].perfect.includes(id));
}
