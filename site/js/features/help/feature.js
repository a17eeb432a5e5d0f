import { mistakes } from "../play/mistakes.js";
import { startFindingBest } from "./best.js";
import { startCoach } from "./coach.js";
import { fetchSolving, startFetchingSolving } from "./fetching.js";
import { startSearchWatch } from "./search.js";

export { modes, offers } from "../play/mistakes.js";
export { solutionReady } from "./fetching.js";
export { registerTaughtLine } from "./teacher.js";

/** @type {Record<string, import("../play/links.js").LinkOpener>} */
export const linkTags = {
  s: (link) => fetchSolving().then((module) => module.openLinkedSolution(link)),
  b: (link) => fetchSolving().then((module) => module.openLinkedPutBack(link)),
};

export const collections = [mistakes];

export const screens = {
  analyse: () => import("./analyse-screen.js"),
  review: () => import("./review-screen.js"),
};

export function start() {
  mistakes.open();
  startSearchWatch();
  startFetchingSolving();
  startCoach();
  startFindingBest();
}
