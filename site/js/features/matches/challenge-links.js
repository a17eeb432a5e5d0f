/** Challenge links and result links. `docs/matches.md` gives their fields. */

import { checksum } from "../../game/checksum.js";
import { isOver, jumpTexts } from "../../game/game.js";
import { nameFromField, nameToField } from "../../game/given-names.js";
import { LinkError, parseLink, toLink } from "../../game/link.js";
import { knownGame } from "../../solver/boards.js";
import { gameOf, MAX_SECONDS, startLink } from "./match.js";
import { newRun } from "./race.js";

/** @import {Race, Run} from "./race.js" */
/** @typedef {Pick<Race, "link" | "challenge" | "number" | "seconds" | "undo">} Terms */

/** @param {Terms} terms */
export function challengeLink(terms) {
  return toLink(gameOf(terms), challengeFields(terms));
}

/** @param {Terms} terms @param {Run} run */
export function resultLink(terms, run) {
  const result = { r: `${run.id}-${run.milliseconds}`, p: nameToField(run.name) };
  return toLink(gameOf(terms, run.jumps), { ...challengeFields(terms), ...result });
}

/** Where a race is saved. Links agree on it only if they agree on all the terms but the number,
 * which the first release's links lack.
 * @param {Terms} terms */
export function raceId(terms) {
  return terms.challenge + checksum(challengeLink({ ...terms, number: 1 }));
}

/** Every device derives the same id, so players who each press Play again meet in one race.
 * @param {Terms} terms @returns {Terms} */
export function rematchOf({ link, challenge, number, seconds, undo }) {
  const next = checksum(challenge) + checksum([...challenge].reverse().join(""));
  return { link, challenge: next, number: number + 1, seconds, undo };
}

/** The board must be known. Throws a LinkError.
 * @param {string} text @returns {{terms: Terms, result: Run | null}} */
export function readChallengeLink(text) {
  const { fields } = parseLink(text);
  const game = knownGame(text);
  const found = /^([0-9a-z]{1,24})-([1-9][0-9]{0,3})-([01])$/.exec(fields.c ?? "");
  if (!game || !found || !/^[1-9][0-9]{0,8}$/.test(fields.k ?? "1")) throw new LinkError("illegal");
  const link = startLink(game, nameFromField(fields.n));
  const [challenge, number] = [found[1], Number(fields.k ?? 1)];
  const terms = { link, challenge, number, seconds: Number(found[2]), undo: found[3] === "1" };
  if (terms.seconds > MAX_SECONDS || isOver(gameOf(terms))) throw new LinkError("illegal");
  if (!("r" in fields)) return { terms, result: null };

  const [, id, time] = /^([0-9a-z]{1,24})-([0-9]{1,7})$/.exec(fields.r) ?? [];
  if (!id || Number(time) > terms.seconds * 1000) throw new LinkError("illegal");
  const played = { jumps: jumpTexts(game.jumps), milliseconds: Number(time), reported: true };
  return { terms, result: { ...newRun(id, nameFromField(fields.p)), ...played } };
}

/** @param {Terms} terms */
function challengeFields({ link, challenge, number, seconds, undo }) {
  const c = `${challenge}-${seconds}-${Number(undo)}`;
  return { ...parseLink(link).fields, c, ...(number > 1 && { k: String(number) }) };
}
