import { addressOf, completed, stateAt } from "./address.js";

// Back and forward go through the places visited, and through whole games, but never through a game's moves.
// For that, each entry of the history stores the number of its game.
let gameNumber;

export function record(state, { isStep = false, isNewGame = false } = {}) {
  if (isNewGame) gameNumber = Date.now();
  history[isStep ? "pushState" : "replaceState"]({ gameNumber }, "", location.href.split("#")[0] + addressOf(state));
}

// The state at the current entry of the history. If the entry belongs to the game in progress, that game is kept.
export function arrivedAt({ game, side, opponent, coach }) {
  const isSameGame = gameNumber && gameNumber === history.state?.gameNumber;
  gameNumber = history.state?.gameNumber ?? Date.now();
  const state = stateAt(location.hash);
  return isSameGame ? completed({ ...state, game, side, opponent, coach }) : state;
}
