/** Keys that work anywhere on the main screen. The single letters can be switched off. */

import { screenName } from "../../app/navigation.js";
import { stepOfKey } from "../../app/step-keys.js";
import { hint, solve, solving } from "../help/fetching.js";
import { stepCount } from "../play/play.js";
import { currentPlay } from "../play/state.js";
import { settings } from "../settings/settings.js";
import { redoAction, undoAction } from "./undoing.js";

const undo = () => undoAction()?.();
const redo = () => redoAction()?.();

/** @type {Record<string, () => void>} */
const LETTERS = { u: undo, r: redo, h: hint, s: solve };

export function startShortcuts() {
  // On the document, so that this hears of Esc before the shell has closed a screen with it.
  document.addEventListener("keydown", (event) => {
    const isTyping =
      event.target instanceof Element && event.target.matches("[type=text], textarea, select");
    const action = screenName() || isTyping || event.altKey ? null : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/** @param {KeyboardEvent} event */
function actionFor(event) {
  const { key, ctrlKey, metaKey, shiftKey } = event;
  const { solution } = currentPlay();
  const step = solution && stepOfKey(event, solution.step, stepCount(solution));
  if (step !== null) return () => solving()?.stepTo(step);
  const letter = key.toLowerCase();
  if (key === "Escape") return solution ? solving()?.closeSolution : null;
  if (!ctrlKey && !metaKey) return settings().shortcuts ? LETTERS[letter] : null;
  if (letter === "z") return shiftKey ? redo : undo;
  return letter === "y" ? redo : null;
}
