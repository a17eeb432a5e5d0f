/** Players at a match, on a clock that moves only when a test says so. */

import { closeScreen, params, screenName } from "../../../site/js/app/navigation.js";
import { startLink } from "../../../site/js/features/matches/match.js";
import { beginRace, changeRun, startGo } from "../../../site/js/features/matches/race-actions.js";
import { startRaceClock } from "../../../site/js/features/matches/race-clock.js";
import { races } from "../../../site/js/features/matches/saves.js";
import { newGame } from "../../../site/js/game/game.js";
import { registerCollections } from "../../../site/js/storage/collections.js";
import { ENGLISH } from "../games.js";
import "../stage.js";

/** Six pegs, so that games are short. */
export const CROSS = newGame(ENGLISH.board, ["d2", "c3", "d3", "e3", "d4", "d5"]);
export const TO_ONE = ["d3-f3", "d5-d3", "c3-e3", "f3-d3", "d2-d4"];
export const STUCK_AT_FOUR = ["d3-d1", "d4-d6"];

export const time = { now: 1_700_000_000_000, timers: new Set() };
Date.now = () => time.now;
Object.assign(globalThis, {
  setTimeout(run, delay) {
    const timer = { run, due: time.now + delay };
    time.timers.add(timer);
    return timer;
  },
  clearTimeout: (timer) => time.timers.delete(timer),
  addEventListener() {},
  scrollTo() {},
  HTMLElement: class {},
});

export const feature = await import("../../../site/js/features/matches/feature.js");
export const screens = {};
for (const [name, load] of Object.entries(feature.screens)) screens[name] = (await load()).screen;
registerCollections(feature.collections);
for (const collection of feature.collections) collection.open();
feature.start();
startRaceClock();

export function wait(seconds) {
  const end = time.now + seconds * 1000;
  for (;;) {
    const [next] = [...time.timers].sort((a, b) => a.due - b.due);
    if (!next || next.due > end) break;
    time.timers.delete(next);
    time.now = Math.max(time.now, next.due);
    next.run();
  }
  time.now = end;
}

/** As a device with no match on it. */
export function clearTable() {
  closeScreen();
  for (const collection of feature.collections)
    for (const [id] of collection.entries()) collection.remove(id);
}

export function heard() {
  const message = screens[screenName()].status(params());
  return typeof message === "string"
    ? message
    : [message.headline, message.text].filter(Boolean).join(": ");
}

export const race = () => races.values().get(params().id);

export function setUpRace(format, names, terms = {}) {
  beginRace({ link: startLink(CROSS), seconds: 60, undo: false, ...terms }, format, names);
}

export function start() {
  startGo(params().id);
  wait(3);
}

export function act(name, change) {
  const run = race().runs.find((each) => each.name === name);
  changeRun(params().id, run, change);
}

export const play = (name, jumps) => act(name, { jumps });
