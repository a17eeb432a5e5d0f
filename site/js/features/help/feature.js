import { startFindingBest } from "./best.js";
import { startCoach } from "./coach.js";
import { openLinkedPutBack } from "./put-back.js";
import { startSearchWatch } from "./search.js";
import { openLinkedSolution } from "./solution.js";
import { startAutoplay } from "./steps.js";
import { startKeepingAwake } from "./wake.js";

export { registerTaughtLine } from "./solution.js";

export const linkTags = { s: openLinkedSolution, b: openLinkedPutBack };

export const screens = {
  analyse: () => import("./analyse-screen.js"),
  review: () => import("./review-screen.js"),
};

export function start() {
  startSearchWatch();
  startAutoplay();
  startKeepingAwake();
  startCoach();
  startFindingBest();
}
