/** The part of help that `fetching.js` fetches. */

import { startAutoplay } from "./steps.js";
import { startKeepingAwake } from "./wake.js";

export { hint } from "./hint.js";
export { openLinkedPutBack, putBackLink } from "./put-back.js";
export { closeSolution, openLinkedSolution, solve } from "./solution.js";
export { helpMarks, solutionControlsView, solutionView } from "./solution-view.js";
export { redoAction, solutionTask, stepStatus, stepTo, undoAction } from "./steps.js";

export function start() {
  startAutoplay();
  startKeepingAwake();
}
