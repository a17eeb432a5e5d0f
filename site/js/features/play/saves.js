/** Every game is saved under an id of its own, so beginning one never writes over another. */

import { gameAfter, isOver, playJumps } from "../../game/game.js";
import { boardNameIn, nameFields } from "../../game/given-names.js";
import { asCount, asCountOrNull, asObject, asText, asTexts, demand } from "../../game/invalid.js";
import { parseLink, toLink } from "../../game/link.js";
import { gameToList, knownGame } from "../../solver/boards.js";
import { Collection, newestFirst, newId } from "../../storage/collection.js";
import { idOfTask, lineAtStep, stepCount } from "./play.js";

/** @import {Mode, Part, Play, Solution} from "./play.js" */
/** @typedef {Omit<Play, "id" | "game" | "name"> & {link: string, updated: number}} Save */

/** A shorter line is a change of mind: it is not kept when it is left, nor worth a browser's prompt. */
export const JUMPS_WORTH_KEEPING = 4;

const SOURCES = ["solver", "plan", "lesson", "pasted"];

/** @param {unknown} data @returns {Mode} */
export function readMode(data) {
  const { kind, id = "", grade = "", par } = asObject(data);
  demand(/^[a-z-]+$/.test(asText(kind)) && /^[\w.-]*$/.test(asText(id)));
  return { kind, id, grade: asText(grade), par: asCountOrNull(par) };
}

/** Version 1 held English titles and texts, a lesson's step as a number, and a grade as an id.
 * @param {unknown} data */
export function modeFromVersion1(data) {
  const { kind, id = "", step = 0, par } = asObject(data);
  if (kind === "lesson") return { kind, id: `${asText(id)}-${asCount(step) + 1}`, par };
  return kind === "endless" ? { kind, grade: id, par } : { kind, id, par };
}

/** @param {unknown} data @returns {Solution} */
function readSolution(data) {
  const { jumps, from, step, source, parts, back, closedAt } = asObject(data);
  const line = { jumps: asTexts(jumps), from: asCount(from), step: asCount(step), source };
  const solution = { ...line, ...(back !== undefined && { back: asTexts(back) }) };
  demand(step <= stepCount(solution) && SOURCES.includes(source));
  demand(!back || (from === 0 && !parts));
  demand(parts === undefined || Array.isArray(parts));
  const closed = typeof closedAt === "string" && { closedAt };
  return { ...solution, ...(parts && { parts: parts.map(readPart) }), ...closed };
}

/** @param {unknown} data @returns {Part} */
function readPart(data) {
  const { pattern, jumps, block, helpers, homes, region } = asObject(data);
  for (const texts of [jumps, block, helpers, homes ?? [], region]) asTexts(texts);
  return { pattern: asText(pattern), jumps, block, helpers, ...(homes && { homes }), region };
}

/** @param {Record<string, any>} data @returns {Save} */
function read(data) {
  parseLink(asText(data.link));
  demand(Array.isArray(data.given));
  return {
    link: data.link,
    redo: asTexts(data.redo),
    mode: readMode(data.mode),
    opened: asText(data.opened),
    helped: data.helped === true,
    given: data.given.map(asCount),
    wasWon: data.wasWon === true,
    isReviewed: data.isReviewed === true,
    isPutBack: data.isPutBack === true,
    milliseconds: asCount(data.milliseconds),
    best: asCountOrNull(data.best),
    ...(data.aim && { aim: asCount(data.aim) }),
    solution: data.solution ? readSolution(data.solution) : null,
    closedSolution: data.closedSolution ? readSolution(data.closedSolution) : null,
    updated: asCount(data.updated),
  };
}

/** Version 2 did not say who made a jump. Those of a helped game that took no time were given.
 * @param {Record<string, any>} data */
function fromVersion2(data) {
  const jumps = parseLink(asText(data.link)).jumps.length / 2 + asTexts(data.redo).length;
  const isGiven = data.helped && data.milliseconds === 0;
  return { ...data, opened: "", given: isGiven ? [...Array(jumps).keys()] : [] };
}

/** @param {Save} save */
function replay({ link, redo, solution, closedSolution }) {
  const game = knownGame(link);
  if (!game) return;
  playJumps(game, redo);
  for (const line of [solution, closedSolution]) {
    playJumps(gameAfter(game, 0), line?.jumps ?? []);
    if (line?.back) playJumps(gameAfter(game, 0), lineAtStep(line, 0));
    const holes = line?.parts?.flatMap(({ block, helpers, region }) =>
      [block, helpers, region].flat(),
    );
    demand((holes ?? []).every((hole) => game.board.names.includes(hole)));
  }
}

/** Two copies of one game are one save, with the solution that has got further. With other jumps or
 * another solution they are two games. @param {Save} ours @param {Save} theirs */
function merge(ours, theirs) {
  const game = (/** @type {Save} */ { link, redo, mode, isPutBack }) =>
    `${link} ${redo} ${idOfTask(mode)} ${isPutBack}`;
  const [a, b] = [ours, theirs].map((save) => save.solution ?? save.closedSolution);
  if (game(ours) !== game(theirs) || (a && b && `${a.jumps}` !== `${b.jumps}`)) return null;
  const { solution, closedSolution } = b && (!a || b.step > a.step) ? theirs : ours;
  return { ...ours, solution, closedSolution, helped: ours.helped || theirs.helped };
}

export const games = new Collection({
  kind: "game",
  read,
  replay,
  migrations: [
    (data, id) => [[id, { ...data, mode: modeFromVersion1(data.mode) }]],
    (data, id) => [[id, fromVersion2(data)]],
    (data, id) => [[id, { ...data, isPutBack: false }]],
  ],
  merge,
  // The solver proves it again when it is needed.
  distrust: (save) => ({ ...save, best: null }),
  isPrecious: ({ link }) => (gameToList(link)?.jumps.length ?? 0) >= JUMPS_WORTH_KEEPING,
});

/** All that the player does to a game, as against what any tab that shows it changes by itself.
 * @param {Save} save */
function progress({ link, redo, helped, solution, closedSolution }) {
  const lines = [solution, closedSolution].map(
    (each) => each && [each.jumps, each.from, each.step],
  );
  return JSON.stringify([link, redo, helped, lines]);
}

/** Each game's progress when this tab last read or wrote it. @type {Map<string, string>} */
const lastSeen = new Map();

/** Null if the game is gone, or its drawn board is not known yet. @param {string} id
 * @returns {Play | null} */
export function loadPlay(id) {
  const save = games.get(id);
  if (save) lastSeen.set(id, progress(save));
  return save && toPlay(id, save);
}

/** The same, for a game that is only looked at. @param {string} id */
export const peekPlay = (id) => toPlay(id, games.peek(id));

/** @param {string} id @param {Save | null} save @returns {Play | null} */
function toPlay(id, save) {
  const game = save && gameToList(save.link);
  if (!save || !game) return null;
  const { link, updated: _, ...rest } = save;
  return { ...rest, id, game, name: boardNameIn(link) };
}

/** @param {Play} play @param {number} updated @returns {Save} */
function toSave({ id: _, game, name, ...rest }, updated) {
  return { link: toLink(game, nameFields(name)), ...rest, updated };
}

/** Whether the player has done anything to it in this tab since it was saved. @param {Play} play */
export const hasProgress = (play) => progress(toSave(play, 0)) !== lastSeen.get(play.id);

/** Returns the id used: a new one if another tab, of any version, has changed the same save.
 * @param {Play} play */
export function savePlay(play, updated = Date.now()) {
  const [save, stored] = [toSave(play, updated), games.peek(play.id)];
  const isTaken = stored
    ? progress(stored) !== lastSeen.get(play.id)
    : games.isTakenByUnread(play.id);
  const id = isTaken ? newId() : play.id;
  games.put(id, save);
  lastSeen.set(id, progress(save));
  return id;
}

/** Saves the time played and what the solver has added, unless another tab has changed the save.
 * @param {Play} play */
export function saveDetails({ id, milliseconds, best, mode, isReviewed }) {
  const stored = games.peek(id);
  if (!stored || progress(stored) !== lastSeen.get(id)) return;
  const longest = Math.max(milliseconds, stored.milliseconds);
  games.put(id, {
    ...stored,
    milliseconds: longest,
    best,
    mode,
    isReviewed: isReviewed || stored.isReviewed,
  });
}

/** Save it as another game, a moment older, so that the original stays its board's latest.
 * @param {Play} play */
export function saveCopy(play) {
  savePlay({ ...play, id: newId() }, Date.now() - 1);
}

/** Every save with its id, for an action that searches them. */
export function allSaves() {
  games.open();
  return [...games.values()];
}

/** The id of a puzzle's or a lesson's latest game, unless that is over.
 * @param {Pick<Mode, "kind" | "id">} task */
export function unfinishedGameOf({ kind, id }) {
  const own = allSaves().filter(([, { mode }]) => mode.kind === kind && mode.id === id);
  const [latest] = newestFirst(own);
  const game = latest && gameToList(latest[1].link);
  return latest && !(game && isOver(game)) ? latest[0] : null;
}

/** Of the games that were opened from the same link as this new one, the ids of one that is still
 * like it and of the latest that is not. @param {Play} play */
export function openedBefore(play) {
  const fresh = progress(toSave(play, 0));
  const saves = newestFirst(allSaves().filter(([, { opened }]) => opened === play.opened));
  /** @param {boolean} isSame */
  const find = (isSame) => saves.find(([, save]) => (progress(save) === fresh) === isSame)?.[0];
  return { untouched: find(true), changed: find(false) };
}
