/**
 * What a game counts as. Its headline, its record, its stars and its tick all ask here.
 *
 * A star or a record is for what the player found alone. A win with help only marks its game as
 * solved, and a game with a jump that the player did not make, or with pegs put back, earns
 * nothing. Help with a puzzle counts against every further try that would count for the same day.
 */

import { dayOf } from "../../game/days.js";
import { asCount, asText } from "../../game/invalid.js";
import { Collection } from "../../storage/collection.js";
import { isCoached, isPuzzle } from "./modes.js";
import { taskId } from "./play.js";
import { changePlay, currentPlay } from "./state.js";

/** @import {Play} from "./play.js" */
/**
 * What outlasts a single game of a puzzle. The days are the player's own, as they were then.
 * @typedef {object} Attempts
 * @property {string} begunOn The day on which it was first opened.
 * @property {string} helpedOn The last day on which the player had help with it, or empty.
 * @property {number} [setbacks] How often a try at it has been lost or given up.
 */

/** A puzzle that was begun before midnight counts for that day if it is won this soon after. */
const GRACE_MILLISECONDS = 3 * 60 * 60 * 1000;

/** By the puzzle's `taskId`. @type {Collection<Attempts>} */
export const attempts = new Collection({
  kind: "attempts",
  read: ({ begunOn, helpedOn, setbacks }) => ({
    begunOn: asText(begunOn),
    helpedOn: asText(helpedOn),
    ...(setbacks && { setbacks: asCount(setbacks) }),
  }),
  merge: (ours, theirs) => ({
    ...theirs,
    ...ours,
    begunOn: [ours.begunOn, theirs.begunOn].sort()[0],
    helpedOn: [ours.helpedOn, theirs.helpedOn].sort()[1],
  }),
});

/** @param {Pick<Play, "game" | "given" | "helped" | "isPutBack">} play @returns {"unaided" | "helped" | null} */
export function creditOf({ game, given, helped, isPutBack }) {
  if (isPutBack || given.some((index) => index < game.jumps.length)) return null;
  return helped ? "helped" : "unaided";
}

/** Whether a jump that is made in this game now is made with help. @param {Play} play */
export function hasHelp(play) {
  const helpedOn = isPuzzle(play.mode) && attempts.get(taskId(play))?.helpedOn;
  return (
    play.helped || play.isReviewed || isCoached(play) || (!!helpedOn && helpedOn >= dayOfWin(play))
  );
}

export function markHelped() {
  notePuzzle(currentPlay(), { helpedOn: dayOf(Date.now()) });
  if (!currentPlay().helped) changePlay({ helped: true });
}

/** A review leaves the game and its result as they are, and counts against what follows. */
export function markReviewed() {
  notePuzzle(currentPlay(), { helpedOn: dayOf(Date.now()) });
  changePlay({ isReviewed: true });
}

/** @param {Play} play @param {Partial<Attempts>} [changes] */
export function notePuzzle(play, changes) {
  if (!isPuzzle(play.mode)) return;
  const old = attempts.get(taskId(play));
  const noted = { begunOn: dayOf(Date.now()), helpedOn: "", ...old, ...changes };
  if (JSON.stringify(noted) !== JSON.stringify(old)) attempts.put(taskId(play), noted);
}

/** This is the puzzle's try of that number. @param {Play} play */
export const triesAt = (play) => 1 + (attempts.get(taskId(play))?.setbacks ?? 0);

/** @param {Play} play */
export const noteSetback = (play) => notePuzzle(play, { setbacks: triesAt(play) });

/** The day that a win of this game counts for, if it is won now. @param {Play} play */
export function dayOfWin(play) {
  const earlier = dayOf(Date.now() - GRACE_MILLISECONDS);
  const begunOn = attempts.get(taskId(play))?.begunOn;
  return begunOn && begunOn <= earlier ? earlier : dayOf(Date.now());
}
