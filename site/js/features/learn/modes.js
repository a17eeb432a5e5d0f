/** The rules of the learning modes. All but their titles come from the tutor, fetched on first need. */

import { setAlert } from "../../app/notices.js";
import { always, slice } from "../../store/store.js";
import { currentPlay } from "../play/state.js";
import { isLearning, learningTitle, roundOf } from "./names.js";

/** @typedef {typeof import("./tutor.js")} Tutor */

const ASK_AGAIN_MILLISECONDS = 3000;

const fetched = slice("tutor", { tutor: /** @type {Tutor | null} */ (null), isAsked: false });

export const tutor = () => fetched.get().tutor;

/** Without the tutor a lesson is still a game, which can be played and is saved.
 * @param {(tutor: Tutor) => void} [use] */
export function withTutor(use) {
  import("./tutor.js").then(
    (module) => {
      fetched.set({ tutor: module });
      setAlert("tutor", null);
      use?.(module);
    },
    () => {
      setAlert("tutor", { id: "app.lessonNotFetched" });
      setTimeout(() => fetched.set({ isAsked: false }), ASK_AGAIN_MILLISECONDS);
    },
  );
}

export function startLoadingTutor() {
  always(() => {
    if (fetched.get().isAsked || !isLearning(currentPlay().mode)) return;
    fetched.set({ isAsked: true });
    withTutor();
  });
}

/** @type {import("../play/modes.js").ModeRules} */
const rules = {
  title: learningTitle,
  isSetTask: true,
  isExercise: true,
  task: (play) => (tutor() ? (tutor()?.task(play) ?? null) : { text: "" }),
  progress: (play) => tutor()?.progress(play),
  onward: (play) => tutor()?.onward(play) ?? null,
  status: (play) => (tutor() ? (tutor()?.status(play) ?? null) : ""),
  board: (play, shown) => tutor()?.marks(play, shown) ?? { goal: [] },
  panel: (play) => tutor()?.panel(play),
  suggestions: (play) => tutor()?.suggestions(play) ?? [],
  line: (mode, game) => tutor()?.lessonLine(mode, game) ?? null,
  onJump: (play, jump) => tutor()?.catchSlip(play, jump) ?? false,
  hint(play) {
    const loaded = tutor();
    if (!loaded) withTutor(({ hint }) => hint(currentPlay()));
    return loaded?.hint(play) ?? true;
  },
};

/** @type {import("../play/modes.js").ModeRules} */
const heart = {
  ...rules,
  winsAtMost: (mode) => (roundOf(mode).round === "memory" ? "unaided" : "helped"),
};

export const modeRules = { lesson: rules, drill: rules, heart };
