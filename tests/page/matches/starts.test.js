import assert from "node:assert/strict";
import { test } from "node:test";
import { startLink } from "../../../site/js/features/matches/match.js";
import { chosenStart, startQuestions } from "../../../site/js/features/matches/starts.js";
import { startTitle } from "../../../site/js/features/matches/words.js";
import { registerModes } from "../../../site/js/features/play/modes.js";
import { newPlay } from "../../../site/js/features/play/play.js";
import { playState } from "../../../site/js/features/play/state.js";
import { newGame } from "../../../site/js/game/game.js";
import { TRADITIONAL_GAME } from "../../../site/js/game/named-boards.js";
import { ENGLISH, TRIANGLE } from "../games.js";
import { CROSS, screens } from "./setup.js";

registerModes({
  lesson: { family: "lesson" },
  course: { family: "puzzle" },
  figure: { family: "puzzle" },
  daily: { family: "puzzle" },
});

const OWN = startLink(CROSS);
const sitAt = (game, kind) => playState.set({ play: newPlay(game, { mode: { kind } }) });

test("a lesson's start is not on offer, and its board's usual start is chosen", () => {
  sitAt(CROSS, "lesson");
  assert.equal(chosenStart({ start: OWN }), startLink(ENGLISH));
  sitAt(newGame(TRIANGLE.board, ["4", "2"]), "lesson");
  assert.equal(chosenStart({}), startLink(TRIANGLE));
});

test("a puzzle's start is on offer, but not chosen unasked", () => {
  sitAt(CROSS, "figure");
  assert.equal(chosenStart({}), startLink(ENGLISH));
  assert.equal(chosenStart({ start: OWN }), OWN);
});

test("a free game's start is chosen, unless it has no jump", () => {
  sitAt(CROSS, "free");
  assert.equal(chosenStart({}), OWN);
  sitAt(newGame(ENGLISH.board, ["d1", "d7"]), "free");
  assert.equal(chosenStart({}), startLink(ENGLISH));
});

test("the solver is asked only about the players' own start", () => {
  sitAt(CROSS, "free");
  assert.equal(startQuestions({}).length, 1);
  assert.equal(startQuestions({ start: startLink(TRIANGLE) }).length, 0);
});

test("both set-ups warn of a start that is proved not to come down to one peg", () => {
  const setUps = [screens["race-setup"], screens["targets-setup"]];
  const warn = (draft) =>
    setUps.map(({ view }) => JSON.stringify(view(draft)).includes("Nobody can get down to one"));
  sitAt(TRADITIONAL_GAME, "free");
  assert.deepEqual(warn({}), [false, false]);
  for (const { questions } of setUps) questions({})[0].absorb({ verdict: "impossible", jumps: [] });
  assert.deepEqual(warn({}), [true, true]);
  assert.deepEqual(warn({ start: startLink(ENGLISH) }), [false, false]);
});

test("a board's bare title stands for its usual start alone", () => {
  assert.equal(startTitle({ link: startLink(ENGLISH) }), "English 33");
  assert.equal(startTitle({ link: OWN }), "English 33 · 6 pegs to start");
});
