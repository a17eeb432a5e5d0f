import { isTaught } from "../play/modes.js";
import { modeRules, startLoadingTutor, withTutor } from "./modes.js";
import { practice, startNotingWins } from "./practice.js";

export { offers } from "./refresher.js";

export const screens = {
  // With the tutor, or the first lesson would open without its text and the board would then move.
  lessons: async () => (await Promise.all([import("./lessons-screen.js"), withTutor()]))[0],
  "cheat-sheet": () => import("./cheat-sheet-screen.js"),
};

export const collections = [practice];

export const modes = modeRules;

/** @type {import("../help/teacher.js").TaughtLine} */
export const taughtLine = (game) =>
  isTaught(game.board)
    ? import("./place.js").then(
        ({ easyLine }) => easyLine(game),
        () => null,
      )
    : null;

export const progress = () => import("./progress.js");

export function start() {
  practice.open();
  startLoadingTutor();
  startNotingWins();
}
