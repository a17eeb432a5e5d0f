import { startClock } from "./clock.js";
import { attempts } from "./credit.js";
import { openLink } from "./links.js";
import { records } from "./records.js";
import { results, startNotingResults } from "./results.js";
import { games } from "./saves.js";
import { restoreState, savedState, startSaving } from "./saving.js";

export { registerLinkTags } from "./links.js";
export { registerModes } from "./modes.js";

export const collections = [games, records, attempts, results];

/** What the browser's history needs of the game. */
export const historyHooks = {
  state: savedState,
  start: startSaving,
  restore: restoreState,
  openLink,
};

export function start() {
  records.open();
  startNotingResults();
  startClock();
  setTimeout(() => games.readAhead(), 1000);
}
