/** What Undo and Redo would do now, or null. With a solution, open or closed, that is for help to say. */

import { solving } from "../help/fetching.js";
import { canRedo, canUndo, redo, undo } from "../play/actions.js";
import { currentPlay } from "../play/state.js";

export function undoAction() {
  const { solution, closedSolution } = currentPlay();
  if (solution || closedSolution) return solving()?.undoAction() ?? null;
  return canUndo() ? undo : null;
}

export function redoAction() {
  if (currentPlay().solution) return solving()?.redoAction() ?? null;
  return canRedo() ? redo : null;
}
