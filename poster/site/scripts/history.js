import { addressOf, settled, stateAt } from "./address.js";

// Back and forward go through the places visited, and through whole games, but never through a game's moves.
// So each entry of the history has the number of its game.
let gameNumber;

export function record(state, { isStep = false, isNewGame = false } = {}) {
  if (isNewGame) gameNumber = Date.now();
  history[isStep ? "pushState" : "replaceState"]({ gameNumber }, "", location.href.split("#")[0] + addressOf(state));
}

// The state at the entry that the reader has come to. If that is from the present game, the game stays as it stands.
export function arrivedAt({ game, side, opponent, coach }) {
  const isSameGame = gameNumber && gameNumber === history.state?.gameNumber;
  gameNumber = history.state?.gameNumber ?? Date.now();
  const state = stateAt(location.hash);
  return isSameGame ? settled({ ...state, game, side, opponent, coach }) : state;
}
