/** Lessons: for each board, what comes next and the whole path to winning by heart. */

import { html, nothing } from "lit-html";
import { frame } from "../../app/frame.js";
import { openScreen, setParams } from "../../app/navigation.js";
import { picture } from "../../board/picture.js";
import { allBut } from "../../game/board.js";
import { legalJump, newGame } from "../../game/game.js";
import { button, choice } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { row, rows, tiles } from "../../ui/lists.js";
import { labels } from "../../words/formats.js";
import { t } from "../../words/words.js";
import { isWon } from "../play/play.js";
import { currentPlay } from "../play/state.js";
import { changeSettings } from "../settings/settings.js";
import { openDrill, openRefresher, openStop, refresherOf } from "./actions.js";
import { stepNamed, TRACKS, trackOf, tracksOf } from "./curriculum.js";
import { isLearning } from "./names.js";
import { pips } from "./panel.js";
import {
  chosenMethod,
  isDone,
  isKnownByHeart,
  isStepDone,
  isTrackBegun,
  knownText,
  nextStop,
  pathOf,
  practiceLessons,
  rounds,
  shortLessons,
  stopId,
  stopsPassed,
  stopTitle,
} from "./path.js";
import { practiceOf } from "./practice.js";
import { dueMethods } from "./refresher.js";

/** @import {Exercise, Step, Track} from "./curriculum.js" */
/** @import {Stop} from "./path.js" */
/** @typedef {{board?: string, begins?: boolean, asksStart?: boolean}} Params */

/** @param {Step} step */
function stepPicture({ game, block, helpers }) {
  return picture(block.length > 0 ? { ...game, goal: { pegs: 1 } } : game, { block, helpers });
}

/** A round is pictured with the help that it gives. @param {Stop} stop */
function stopPicture(stop) {
  if ("lesson" in stop) return stepPicture(stop.lesson.steps[0]);
  const { game, steps } = stop.method;
  const { block, helpers, line } = steps[0];
  if (stop.round === "arrows") return picture(game, { jump: legalJump(game, line[0]) });
  return picture(game, stop.round === "marks" ? { block, helpers } : {});
}

/** @param {Stop} stop */
function stopDetail(stop) {
  if ("round" in stop) return t(`learn.about.${stop.round}`);
  const { steps } = stop.lesson;
  const done = steps.filter(isStepDone).length;
  const values = { done, steps: steps.length };
  return done > 0 ? t("learn.stepsDone", values) : t("learn.steps", values);
}

function tick() {
  return html`<i class="done">${icon("reachable")}<span class="unseen">${t("learn.done")}</span></i>`;
}

/** @param {Stop} stop @param {Stop | undefined} next */
function stopRow(stop, next) {
  const isNext = next && stopId(next) === stopId(stop);
  const pointer = isNext ? html`<span class="up-next">${t("learn.isNext")}</span>` : nothing;
  return row({
    image: stopPicture(stop),
    title: stopTitle(stop),
    detail: stopDetail(stop),
    badge: isDone(stop) ? tick() : pointer,
    open: () => openStop(stop),
  });
}

/** The round on the main screen, if it is under way, and else a refresher, or the path's next stop.
 * @param {Track} track */
function whatNext(track) {
  const play = currentPlay();
  const isUnderWay = play.mode.kind === "heart" && play.game.jumps.length > 0 && !isWon(play);
  const left = isUnderWay && pathOf(track).find((stop) => stopId(stop) === play.mode.id);
  const due = track.methods.find(({ id }) => dueMethods().includes(id));
  if (left && !(due && play.helped))
    return {
      stop: left,
      isUrgent: true,
      lead: t("learn.whereYouWere"),
      action: t("learn.carryOn"),
    };
  if (due) {
    const [stop, open] = [refresherOf(due.id), () => openRefresher(due.id)];
    return {
      stop,
      open,
      isUrgent: true,
      lead: t("learn.refresherDue"),
      action: t("learn.refresh"),
    };
  }
  const stop = nextStop(track);
  if (isTrackBegun(track)) return { stop, lead: t("learn.upNext"), action: t("learn.carryOn") };
  return { stop, lead: t("learn.startHere"), action: t("learn.start") };
}

/** @param {Track} track @param {ReturnType<typeof whatNext>} next */
function nextCard(track, { stop, open, lead, action, isUrgent }) {
  const [path, known] = [pathOf(track), knownText(track)];
  const at = stop ? path.map(stopId).indexOf(stopId(stop)) : -1;
  const bar = pips(
    stopsPassed(track).map((isIt, index) => (isIt ? "done" : index === at ? "current" : "")),
  );
  const start =
    stop && "method" in stop && track.methods.length > 1 && t(`learn.method.${stop.method.id}`);
  const go = stop ? button(action, open ?? (() => openStop(stop)), { look: "primary" }) : nothing;
  if (!stop || (known && !isUrgent)) {
    const text = stop ? labels(lead, start, stopTitle(stop)) : t("learn.allKnownText");
    return html`<section class="card next-stop">
      <div class="medal still" aria-hidden="true"><b>${icon("cup")}</b></div>
      <div><h2>${known}</h2><p>${text}</p>${go}</div>
      ${bar}
    </section>`;
  }
  return html`<section class="card next-stop">
    ${stopPicture(stop)}
    <div><small>${labels(lead, start)}</small><h2>${stopTitle(stop)}</h2>${go}</div>
    ${bar}
  </section>`;
}

/** A ring picks out the empty hole. @param {Exercise} method */
function startPicture({ game }) {
  return picture({ ...game, goal: { finish: allBut(game.board, game.pegs) } });
}

/** @param {Track} track @param {Exercise} chosen */
function startTiles({ id, methods }, chosen) {
  const items = methods.map((method) => ({
    image: startPicture(method),
    title: t(`learn.method.${method.id}`),
    detail: "",
    badge: isKnownByHeart(method) ? tick() : nothing,
    isCurrent: method === chosen,
    open: () => changeSettings({ method: method.id }),
  }));
  return html`<p class="note">${t(`learn.turnBoard.${id}`)}</p><div class="methods">${tiles(items)}</div>`;
}

/** @param {Track} track */
function shakyRows({ methods }) {
  const ids = new Set(methods.flatMap(({ id }) => practiceOf(id).shaky));
  const steps = [...ids].flatMap((id) => stepNamed(id) ?? []);
  return steps.map((step) =>
    row({
      image: stepPicture(step),
      title: t(`learn.pattern.${step.pattern}`),
      detail: t("learn.shaky"),
      open: () => openDrill(step),
    }),
  );
}

/** Where some starts cannot be won, those that can. @param {Track} track */
function startsView({ starts, methods: [{ game }] }) {
  const { board } = game;
  if (starts.length === board.names.length) return nothing;
  return html`<figure class="map">
    ${picture(newGame(board, allBut(board, starts), { finish: starts }))}
    <figcaption>${t("learn.winnableStarts", { starts: starts.length })}</figcaption>
  </figure>`;
}

/** @param {Track} track @param {Stop | undefined} next */
function trackView(track, next) {
  const isNext = (/** @type {Exercise} */ each) => next && "method" in next && next.method === each;
  const method = chosenMethod(track) ?? track.methods.find(isNext) ?? track.methods[0];
  const stops = [...shortLessons(track), ...rounds(method)];
  const sheet = row({
    image: "print",
    title: t("learn.sheet"),
    detail: t("learn.sheetDetail"),
    open: () => openScreen("cheat-sheet", { method: method.id }),
  });
  return html`<h2>${t(`learn.track.${track.id}`)}</h2>
    <figure class="map">
      ${picture(method.game, { regions: method.regions })}
      <figcaption>${t(`learn.intro.${track.id}`)}</figcaption>
    </figure>
    ${startsView(track)}${track.methods.length > 1 ? startTiles(track, method) : nothing}
    ${rows([...stops.map((each) => stopRow(each, next)), sheet])}`;
}

/** Asked after the last lesson, where whole games have several starts. @param {Track} track */
function startQuestion({ id, methods }) {
  const items = methods.map((method) => ({
    image: startPicture(method),
    title: t(`learn.method.${method.id}`),
    detail: "",
    open: () => openStop(rounds(method)[0]),
  }));
  const content = html`<div class="narrow">
    <h2>${t("learn.wholeFrom")}</h2>
    ${tiles(items)}
    <p class="note">${t(`learn.turnBoard.${id}`)}</p>
  </div>`;
  return frame({ title: t("learn.playWhole"), content });
}

/** @param {Params} params */
function view({ board, asksStart }) {
  const tracks = tracksOf(board ?? currentPlay().game.board.name);
  if (asksStart) return startQuestion(tracks[0]);
  const offers = tracks.map((track) => ({ track, ...whatNext(track) }));
  const { mode } = currentPlay();
  const own = offers.find(({ track, stop }) => stop && isLearning(mode) && track === trackOf(mode));
  const begun = offers.filter(({ track }) => isTrackBegun(track));
  const known = begun.find(({ track }) => knownText(track));
  const next = offers.find(({ isUrgent }) => isUrgent) ?? own ?? known ?? begun[0] ?? offers[0];
  const practice = tracks.flatMap((track) => [
    ...shakyRows(track),
    ...practiceLessons(track).map((each) => stopRow(each, undefined)),
  ]);
  const boards = Object.fromEntries(TRACKS.map(({ board }) => [board, t(`learn.board.${board}`)]));
  const content = html`<div class="narrow lessons">
    ${choice(t("learn.whichBoard"), boards, tracks[0].board, (name) => setParams({ board: name }))}
    ${nextCard(next.track, next)}${tracks.map((track) => trackView(track, next.stop))}
    <h2>${t("learn.keepIt")}</h2>
    ${rows(practice)}
  </div>`;
  return frame({ title: t("learn.title"), content });
}

/** "Show me how to win" goes straight to a whole game with arrows. @param {Params} params */
function enter({ begins }) {
  if (!begins) return;
  setParams({ begins: false });
  const [track] = tracksOf(currentPlay().game.board.name);
  openStop(rounds(chosenMethod(track) ?? track.methods[0])[0]);
}

export const screen = { view, enter };
