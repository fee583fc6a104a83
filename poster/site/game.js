import { BOARDS, boardAt, movesFrom } from "./tables.js";

// A game against the page. Its positions stay the way up that the player sees them.
export class Game {
  constructor(side, opponent) {
    this.side = side;
    this.opponent = opponent;
    this.positions = [BOARDS[0].cells];
    this.#reply();
    this.opening = this.positions.length;
  }

  get position() {
    return this.positions.at(-1);
  }

  get canUndo() {
    return this.positions.length > this.opening;
  }

  get status() {
    const { result } = boardAt(this.position);
    if (!result) return `Your move, as ${this.side}.`;
    if (result === "draw") return "A draw.";
    return result === this.side ? "You won." : "You lost.";
  }

  play(position) {
    this.positions.push(position);
    this.#reply();
  }

  // Back to before the player's last move.
  undo() {
    if (!this.canUndo) return;
    do this.positions.pop();
    while (boardAt(this.position).turn !== this.side);
  }

  #reply() {
    const board = boardAt(this.position);
    if (board.result || board.turn === this.side) return;
    const moves = movesFrom(this.position).filter(
      (move) => this.opponent === "random" || board.perfect.includes(move.id),
    );
    this.positions.push(moves[Math.floor(Math.random() * moves.length)].position);
  }
}
