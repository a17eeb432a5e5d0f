/** Takes the actions that `test_random_play.py` draws, and prints what the page holds after each. */

import { readFileSync } from "node:fs";
import { makeJumps, redo, restart, undo } from "../../site/js/features/play/actions.js";
import { resultOf } from "../../site/js/features/play/play.js";
import { loadPlay } from "../../site/js/features/play/saves.js";
import { currentPlay, playState } from "../../site/js/features/play/state.js";
import { countMoves, gameFromData, jumpTexts, legalJumps } from "../../site/js/game/game.js";
import { unlessInvalid } from "../../site/js/game/invalid.js";
import { toLink } from "../../site/js/game/link.js";
import { learnBoard } from "../../site/js/solver/boards.js";
import { sitDown } from "./play/setup.js";

const ACTIONS = {
  jump: (text) => unlessInvalid(() => makeJumps(text)),
  undo,
  redo,
  restart,
  reload: () => playState.set({ play: loadPlay(currentPlay().id) }),
};

function look(play) {
  const { game } = play;
  return {
    pegs: [...game.pegs].sort(),
    legal: jumpTexts(legalJumps(game)),
    moves: countMoves(game.jumps),
    result: resultOf(play),
    link: toLink(game),
  };
}

const seen = JSON.parse(readFileSync(0, "utf8")).flatMap(({ board, game, actions }) => {
  sitDown(gameFromData(learnBoard(board), game));
  return actions.map(([name, text]) => {
    ACTIONS[name](text);
    return look(currentPlay());
  });
});
console.log(JSON.stringify(seen));
