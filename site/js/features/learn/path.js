/** The order in which a board is learnt, and how far the player has come. */

import { t } from "../../words/words.js";
import { howWon, taskRecord } from "../play/records.js";
import { settings } from "../settings/settings.js";
import { lessonOf, tracksOf } from "./curriculum.js";
import { ROUNDS, roundId } from "./names.js";

/** @import {Play} from "../play/play.js" */
/** @import {Exercise, Lesson, Track} from "./curriculum.js" */
/** @typedef {{method: Exercise, round: string}} Round */
/** @typedef {{lesson: Lesson} | Round} Stop */

/** @param {Track} track @returns {Stop[]} */
export function shortLessons({ lessons }) {
  return lessons.filter(({ isPractice }) => !isPractice).map((lesson) => ({ lesson }));
}

/** @param {Track} track @returns {Stop[]} */
export function practiceLessons({ lessons }) {
  return lessons.filter(({ isPractice }) => isPractice).map((lesson) => ({ lesson }));
}

/** @param {Exercise} method @returns {Round[]} */
export const rounds = (method) => ROUNDS.map((round) => ({ method, round }));

/** @param {Track} track */
export const pathOf = (track) => [...shortLessons(track), ...track.methods.flatMap(rounds)];

/** @param {Stop} stop */
export const stopId = (stop) =>
  "lesson" in stop ? stop.lesson.id : roundId(stop.method.id, stop.round);

/** @param {Stop} stop */
export const stopTitle = (stop) =>
  "lesson" in stop ? t(`learn.lesson.${stop.lesson.id}`) : t(`learn.round.${stop.round}`);

/** @param {{id: string}} step */
export const isStepDone = ({ id }) => howWon(taskRecord("lesson", id)) !== null;

/** The round from memory is done only once it has been won unaided. @param {Stop} stop */
export function isDone(stop) {
  if ("lesson" in stop) return stop.lesson.steps.every(isStepDone);
  const how = howWon(taskRecord("heart", stopId(stop)));
  return stop.round === "memory" ? how === "unaided" : how !== null;
}

/** @param {Exercise} method */
export const isKnownByHeart = (method) => isDone({ method, round: "memory" });

/** @param {Track} track */
export const isTrackBegun = (track) =>
  pathOf(track).some(isDone) || track.lessons.some(({ steps }) => steps.some(isStepDone));

/** For each stop, whether it is behind the player. A win by heart stands for all that leads to it.
 * @param {Track} track */
export function stopsPassed(track) {
  const known = track.methods.filter(isKnownByHeart);
  return pathOf(track).map(
    (stop) => isDone(stop) || ("lesson" in stop ? known.length > 0 : known.includes(stop.method)),
  );
}

/** What the player knows by heart, or empty. @param {Track} track */
export function knownText({ methods }) {
  const [known, starts] = [methods.filter(isKnownByHeart).length, methods.length];
  if (known === 0) return "";
  return known === starts ? t("learn.allKnown") : t("learn.known", { known, starts });
}

/** The start that the player has picked among this board's. @param {Track} track */
export const chosenMethod = ({ methods }) => methods.find(({ id }) => id === settings().method);

/** The first stop after the furthest one done: what was skipped is not insisted on.
 * @param {Track} track @returns {Stop | undefined} */
export function nextStop(track) {
  const open = track.methods.filter((method) => !isKnownByHeart(method));
  const begun = open.find((method) => rounds(method).some(isDone));
  if (open.length === 0) return undefined;
  const isNew = !begun && open.length === track.methods.length;
  const method = open.find((each) => each === chosenMethod(track)) ?? begun ?? open[0];
  const stops = [...(isNew ? shortLessons(track) : []), ...rounds(method)];
  return stops[stops.map(isDone).lastIndexOf(true) + 1];
}

/** The stop that follows the one that this game belongs to. @param {Play} play
 * @returns {Stop | undefined} */
export function stopAfter({ mode, game }) {
  const path = tracksOf(game.board.name).flatMap(pathOf);
  const at = path.map(stopId).indexOf(lessonOf(mode.id)?.id ?? mode.id);
  return at < 0 ? undefined : path[at + 1];
}
