/** Matches in storage. `docs/matches.md` gives the format. */

import { cleanName } from "../../game/given-names.js";
import {
  asCount,
  asList,
  asObject,
  asText,
  asTexts,
  demand,
  unlessInvalid,
} from "../../game/invalid.js";
import { parseLink } from "../../game/link.js";
import { knownBoard } from "../../solver/boards.js";
import { Collection } from "../../storage/collection.js";
import { FORMATS, gameOf, MAX_PLAYERS, MAX_SECONDS } from "./match.js";
import { MAX_TARGET, progress } from "./targets.js";

/** @import {CollectionRules} from "../../storage/collection.js" */
/** @import {Match} from "./match.js" */
/** @import {Race, Run} from "./race.js" */
/** @import {Targets} from "./targets.js" */

export const races = collectionOf("race", readRace, [(data, id) => [[id, { ...data, number: 1 }]]]);
export const targetMatches = collectionOf("targets", readTargets);

/** Storage is read afresh, so that two tabs on one match build on each other's jumps.
 * @template {Match} T @param {Collection<T>} collection @param {string} id @param {(match: T) => T} change */
export function changeMatch(collection, id, change) {
  const match = collection.get(id);
  if (match) collection.put(id, { ...change(match), updated: Date.now() });
}

/** False for a drawn board whose jumps have yet to come from the worker. @param {Match} match */
export function isBoardKnown({ link }) {
  return knownBoard(parseLink(link).board) !== null;
}

/** Whether the rules can be applied to a match. A collection lists its values without replaying them.
 * @param {Race | Targets} match */
export function isPlayable(match) {
  return unlessInvalid(() => replay(match)) !== null;
}

/** @template {Race | Targets} T @param {string} kind @param {CollectionRules<T>["read"]} read
 * @param {CollectionRules<T>["migrations"]} [migrations] */
function collectionOf(kind, read, migrations) {
  return new Collection({
    kind,
    read,
    migrations,
    replay: (match) => isBoardKnown(match) && replay(match),
    merge: keepBothIfDifferent,
    isPrecious: () => true,
  });
}

/** @param {Race | Targets} match */
function replay(match) {
  if ("runs" in match) return match.runs.map((run) => gameOf(match, run.jumps));
  demand(progress(match).played.every((turn) => turn.target > 0));
  return gameOf(match, match.jumps);
}

/** @param {Record<string, any>} data @returns {Race} */
function readRace(data) {
  const runs = asList(data.runs).map(asObject).map(readRun);
  const { format } = data;
  demand(FORMATS.includes(format));
  demand(runs.some((run) => !run.reported));
  demand(new Set(runs.map((run) => run.id)).size === runs.length);
  demand(format === "link" || runs.length <= MAX_PLAYERS);
  const seconds = asCountUpTo(MAX_SECONDS, data.seconds);
  const [challenge, number] = [asId(data.challenge), asCountUpTo(Infinity, data.number)];
  return { ...readMatch(data), format, challenge, number, seconds, runs };
}

/** @param {Record<string, any>} data @returns {Run} */
function readRun(data) {
  return {
    id: asId(data.id),
    name: cleanName(asText(data.name)),
    jumps: asTexts(data.jumps),
    startsAt: data.startsAt === null ? null : asCount(data.startsAt),
    milliseconds: asCount(data.milliseconds),
    stopped: data.stopped === true,
    reported: data.reported === true,
  };
}

/** @param {Record<string, any>} data @returns {Targets} */
function readTargets(data) {
  const [players, jumps] = [asTexts(data.players).map(cleanName), asTexts(data.jumps)];
  const turns = asList(data.turns).map(asTexts);
  asCountUpTo(MAX_PLAYERS, players.length);
  const firstTarget = asCountUpTo(MAX_TARGET, data.firstTarget);
  return { ...readMatch(data), firstTarget, players, turns, jumps };
}

/** @param {Record<string, any>} data @returns {Match} */
function readMatch(data) {
  parseLink(asText(data.link));
  const updated = asCount(data.updated);
  demand(!Number.isNaN(new Date(updated).getTime()));
  return { link: data.link, undo: data.undo === true, updated };
}

/** @param {unknown} value */
function asId(value) {
  const id = asText(value);
  demand(/^[0-9a-z]{1,24}$/.test(id));
  return id;
}

/** @param {number} most @param {unknown} value */
function asCountUpTo(most, value) {
  const number = asCount(value);
  demand(number >= 1 && number <= most);
  return number;
}

/** @template {Match} T @param {T} ours @param {T} theirs */
function keepBothIfDifferent(ours, theirs) {
  const [a, b] = [ours, theirs].map((match) => JSON.stringify({ ...match, updated: 0 }));
  return a === b ? ours : null;
}
