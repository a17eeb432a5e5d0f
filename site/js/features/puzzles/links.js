/** Links to unsolved puzzles. `docs/puzzles.md` gives their tags. */

import puzzleStarts from "generated/puzzle-starts";
import { dayAfter, isDay } from "../../game/days.js";
import { gameAfter } from "../../game/game.js";
import { problemKey, toLink } from "../../game/link.js";
import { gameOnKnownBoard } from "../../solver/boards.js";
import { questions } from "../../solver/questions.js";
import { keepAsking, stateOf } from "../../solver/service.js";
import { always, together } from "../../store/store.js";
import { hasMessage } from "../../words/words.js";
import { beginLinked } from "../play/actions.js";
import { openLink } from "../play/links.js";
import { FREE, newPlay } from "../play/play.js";
import { recordResult } from "../play/records.js";
import { changePlay, currentPlay } from "../play/state.js";
import { readCalendar, today } from "./daily.js";
import { openPuzzle, wonPuzzleOf } from "./opening.js";

/** @import {LinkOpener} from "../play/links.js" */
/** @import {Play} from "../play/play.js" */

/** @param {Pick<Play, "game" | "mode">} play */
export function puzzleLink({ game, mode }) {
  const tag = mode.kind === "daily" ? "d" : "z";
  const fields = mode.id ? { [tag]: mode.id } : { g: `${mode.grade}-${mode.par ?? ""}` };
  return toLink(gameAfter(game, 0), fields);
}

/** A tag that does not fit its link's game leaves a free game. @type {Record<string, LinkOpener>} */
export const linkTags = {
  z({ game, fields }) {
    const modes = puzzleStarts[problemKey(game).split(".").at(-1) ?? ""] ?? [];
    const mode = game.jumps.length === 0 && modes.find(({ id }) => id === fields.z);
    if (mode) openPuzzle({ ...mode, game });
    else openLink(toLink(game));
  },

  g({ game, fields }) {
    const [, grade, digits] = /^([a-z]+)-([1-9][0-9]?)?$/.exec(fields.g) ?? [];
    const par = Number(digits) < game.pegs.size ? Number(digits) : null;
    const isPuzzle = game.jumps.length === 0 && hasMessage(`puzzles.made.${grade}`);
    const origin = isPuzzle ? { mode: { kind: "endless", grade, par } } : {};
    beginLinked({ ...newPlay(game, origin), opened: toLink(game, { g: fields.g }) });
  },

  d({ game, fields: { d: day } }) {
    readCalendar();
    // A friend to the east may be a day ahead.
    const isDaily = game.jumps.length === 0 && isDay(day) && day <= dayAfter(today());
    const won = wonPuzzleOf(day);
    const fits = isDaily && (!won || problemKey(won.game) === problemKey(game));
    if (fits) openPuzzle({ kind: "daily", id: day, par: won?.mode.par ?? null, game });
    else openLink(toLink(game));
  },
};

/** A link's daily puzzle is played at once. The list then gives its par, or shows it to be another. */
export function confirmDailies() {
  const wanted = () => {
    const { kind, id, par } = currentPlay().mode;
    const isUnconfirmed = kind === "daily" && par === null && isDay(id);
    return isUnconfirmed ? [questions.daily(id)] : [];
  };
  keepAsking("daily", wanted);
  always(() => {
    const puzzle = wanted().map(stateOf)[0]?.value;
    if (!puzzle) return;
    const { game, mode } = currentPlay();
    const isSame = problemKey(gameOnKnownBoard(puzzle.game)) === problemKey(game);
    if (isSame && puzzle.par === null) return;
    together(() => {
      changePlay({ mode: isSame ? { ...mode, par: puzzle.par, grade: puzzle.grade } : FREE });
      recordResult(currentPlay());
    });
  });
}
