/** What is said of a race. */

import { checksum } from "../../game/checksum.js";
import { isOver } from "../../game/game.js";
import { duration, labels, sentences } from "../../words/formats.js";
import { language, list, t } from "../../words/words.js";
import { gameOf } from "./match.js";
import { isSolved, pegsLeft, standings, tenths } from "./race.js";
import { distinctName, lastJump, playerName, startTitle, winnersHeadline } from "./words.js";

/** @import {Race, Run} from "./race.js" */

/** Players by link have no seats, so each has a number that every device derives from their run.
 * @param {Run} run */
const playerNumber = ({ id }) => String(100 + (Number.parseInt(checksum(id), 36) % 900));

/** What the others call a player by link who gives no name. @param {Run} run */
export const defaultName = (run) => t("matches.player", { seat: playerNumber(run) });

/** @param {Race} race @param {Run} run */
export function runName({ format, runs }, run) {
  const index = runs.findIndex(({ id }) => id === run.id);
  const given = runs.map(({ name }) => name);
  if (format !== "link") return playerName(given, index);
  const names = runs.map(
    (each) => each.name || (each.reported ? defaultName(each) : t("matches.you")),
  );
  // Two players can have the same number, but not the same id.
  const twins = runs.filter((each) => playerNumber(each) === playerNumber(run));
  return distinctName(names, index, twins.length > 1 ? checksum(run.id) : playerNumber(run));
}

/** @param {Race} race */
export function raceTitle({ format, number }) {
  return format === "link" ? t("matches.raceNumber", { number }) : t("matches.title.race");
}

/** @param {Race} race @param {Run[]} runs */
export const lineUp = (race, runs = race.runs) => list(runs.map((run) => runName(race, run)));

/** As 1:05.3, with the language's own decimal sign. @param {Run} run */
function timeOf(run) {
  const digits = { minimumIntegerDigits: 2, minimumFractionDigits: 1 };
  const seconds = new Intl.NumberFormat(language(), digits).format((tenths(run) % 600) / 10);
  return `${Math.floor(tenths(run) / 600)}:${seconds}`;
}

/** @param {Race} race @param {Run} run */
export function score(race, run) {
  const values = { pegs: pegsLeft(race, run), time: timeOf(run) };
  const how = isSolved(race, run) ? "solved" : "left";
  return labels(
    run.jumps.length > 0 ? t(`matches.score.${how}`, values) : t("matches.solo.left", values),
    run.reported && t("matches.score.reported"),
  );
}

/** @param {Race} race */
export function termsLabel(race) {
  const format = t(`matches.format.${race.format}`);
  return labels(startTitle(race), format, duration(race.seconds * 1000));
}

/** @param {Race} race @param {Run[]} next */
export function readyStatus(race, next) {
  return {
    headline: t(`matches.ready.${race.format}`, { names: lineUp(race, next) }),
    text: sentences(t(`matches.aim.${race.format}`), t("matches.countNote")),
  };
}

/** What the last player to act did. @param {Race} race @param {Run[]} runs */
export function trackStatus(race, runs) {
  const [run] = [...runs].sort((a, b) => b.milliseconds - a.milliseconds);
  if (run.jumps.length === 0 && run.milliseconds === 0) return { text: t("matches.go") };
  const game = gameOf(race, run.jumps);
  const how = isOver(game) ? "stuck" : "left";
  const values = { name: runName(race, run), pegs: game.pegs.size };
  const text =
    runs.length > 1
      ? t(`matches.rival.${run.stopped ? "stopped" : how}`, values)
      : t(`matches.own.${how}`, values);
  return { text, spoken: run.stopped ? "" : lastJump(game) };
}

/** @param {Race} race @param {Run[]} runs @param {boolean} isTimeUp */
export function endStatus(race, runs, isTimeUp) {
  const solver = runs.find((run) => isSolved(race, run));
  if (solver && runs.length > 1) return t("matches.rival.solved", { name: runName(race, solver) });
  if (solver) return t("matches.own.solved");
  if (isTimeUp) return t("matches.end.time");
  return runs.some((run) => run.stopped) ? t("matches.end.stopped") : t("matches.end.stuck");
}

/** Of a race that is over. @param {Race} race @param {number} now */
export function outcome(race, now) {
  const finished = standings(race, now);
  const [best] = finished;
  const how = isSolved(race, best) ? "solved" : "left";
  const values = { pegs: pegsLeft(race, best), time: timeOf(best) };
  if (finished.length === 1) {
    const text = race.format === "link" ? t("matches.swapResults") : t(`matches.soloNote.${how}`);
    return { headline: t(`matches.solo.${how}`, values), text };
  }
  const winners = finished.filter(({ place }) => place === 1);
  const isYou = winners.length === 1 && race.format === "link" && !best.reported && !best.name;
  const names = winners.map((run) => runName(race, run));
  const headline = isYou ? t("matches.youWin") : winnersHeadline(names);
  return { headline, text: t(`matches.best.${how}`, values) };
}
