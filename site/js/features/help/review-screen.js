/** Review: every jump that cost a peg, shown and tried again. All that happens here is in the params. */

import { html, nothing } from "lit-html";
import { frame } from "../../app/frame.js";
import { closeScreen, params, setParams } from "../../app/navigation.js";
import { stepOfKey } from "../../app/step-keys.js";
import { boardView } from "../../board/element.js";
import { picture } from "../../board/picture.js";
import { isGoalMet, legalJump, playJumps } from "../../game/game.js";
import { questions } from "../../solver/questions.js";
import { stateOf } from "../../solver/service.js";
import { currentVerdict } from "../../solver/verdicts.js";
import { always, follow } from "../../store/store.js";
import { button } from "../../ui/controls.js";
import { pageAddress, t } from "../../words/words.js";
import { restart } from "../play/actions.js";
import { markReviewed } from "../play/credit.js";
import { resultOf } from "../play/play.js";
import { currentPlay } from "../play/state.js";
import { boardTools } from "../play/turning.js";
import { gameModel } from "../play/views.js";
import { keepMistakes } from "./keeping-mistakes.js";
import {
  causeQuestion,
  endingOf,
  isPending,
  lineIn,
  mistakeIn,
  parQuestion,
  reviewed,
  triedGame,
} from "./review.js";
import { reviewStatus } from "./review-words.js";
import { staircaseView } from "./staircase.js";

/** @import {BoardModel} from "../../board/model.js" */
/** @import {Params, Studied} from "./review.js" */

const PACE_MILLISECONDS = 900;
const MAIN = { look: "primary next" };

/** @param {Params} now */
function show(now) {
  const none = { jump: undefined, tried: undefined, isAnswered: false, watched: undefined };
  setParams({ ...none, step: undefined, isPlaying: false, ...now });
}

/** @param {number} step */
const stepTo = (step) => setParams({ step, isPlaying: false });

/** @param {Params["watched"]} watched */
const watch = (watched) => setParams({ watched, step: 0, isPlaying: true });

function enter() {
  markReviewed();
  /** @param {KeyboardEvent} event */
  const pressKey = (event) => {
    const { step, jumps } = lineIn(params());
    const mistake = params().watched ? undefined : mistakeIn(params());
    const to = mistake
      ? stepOfKey(event, mistake.jump - 1, reviewed().game.jumps.length)
      : stepOfKey(event, step, jumps.length);
    if (to === null) return;
    event.preventDefault();
    if (mistake) show({ step: to });
    else stepTo(to);
  };
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const stop = follow(
    () => params().isPlaying && `${params().watched} ${params().step} ${lineIn(params()).jumps}`,
    (isPlaying) => {
      clearTimeout(timer);
      const { step, jumps } = lineIn(params());
      if (isPlaying && step < jumps.length && !isPending(params()))
        timer = setTimeout(() => setParams({ step: step + 1 }), PACE_MILLISECONDS);
    },
  );
  const stopKeeping = always(keepMistakes);
  addEventListener("keydown", pressKey);
  return () => {
    stopKeeping();
    stop();
    clearTimeout(timer);
    removeEventListener("keydown", pressKey);
  };
}

/** @param {Params} params */
function wanted(params) {
  const [mistake, par] = [mistakeIn(params), parQuestion()];
  const own =
    mistake &&
    (params.isAnswered
      ? causeQuestion(mistake)
      : params.tried?.length && questions.check(triedGame(mistake, params)));
  return [par ?? questions.review(reviewed().game), ...(own ? [own] : [])];
}

/** @param {Params} params @returns {BoardModel} */
function model(params) {
  const mistake = mistakeIn(params);
  const gameId = `review ${params.jump} ${params.watched}`;
  if (mistake && !params.watched) {
    const { aim, jump, played, line } = mistake;
    if (params.isAnswered) {
      const arrows = { mistake: legalJump(aim, played), suggested: legalJump(aim, line[0]) };
      return { ...gameModel(aim, ({ text }) => show({ jump, tried: [text] })), gameId, ...arrows };
    }
    const game = triedGame(mistake, params);
    /** @type {BoardModel["onJump"]} */
    const tryJump = ({ text }) => setParams({ tried: [...(params.tried ?? []), text] });
    const isOpen = !isGoalMet(game) && currentVerdict(game) !== "impossible";
    return { ...gameModel(game, isOpen ? tryJump : undefined), gameId };
  }
  if (isPending(params)) return gameModel(reviewed().game);
  const { jumps, step, shown } = lineIn(params);
  const isMistake = params.watched
    ? params.watched === "played" && step === 0
    : reviewed().mistakes.some(({ jump }) => jump === step + 1);
  const next = legalJump(shown, jumps[step]);
  const stays = mistake && step === jumps.length ? [...shown.pegs] : [];
  const kind = params.watched === "played" ? "trap" : "reachable";
  const marks = Object.fromEntries(stays.map((hole) => [hole, { kind, label: t("review.stays") }]));
  const arrow = isMistake ? { mistake: next } : { suggested: params.watched && next };
  return { ...gameModel(shown), gameId, marks, ...arrow };
}

/** @param {Params} params @param {unknown} main */
function stepper(params, main) {
  const { jumps, step } = lineIn(params);
  const look = "icon-only";
  return [
    button(t("help.stepBack"), () => stepTo(step - 1), {
      icon: "back",
      look,
      disabled: step === 0,
    }),
    main,
    button(t("help.stepForward"), () => stepTo(step + 1), {
      icon: "forward",
      look,
      disabled: step === jumps.length,
    }),
  ];
}

/** To the last mistake before this jump, or else to a new game. @param {number} jump */
function onward(jump, label = t("review.earlier")) {
  const { mistakes, status } = reviewed();
  const next = mistakes.filter((each) => each.jump < jump).at(-1);
  if (next) return button(label, () => show({ jump: next.jump }), MAIN);
  if (status === "running") return button(label, () => {}, { ...MAIN, disabled: true });
  if (!resultOf(currentPlay())) return button(t("review.toGame"), closeScreen, MAIN);
  return button(
    t("play.again"),
    () => {
      restart();
      closeScreen();
    },
    MAIN,
  );
}

/** @param {Params} params */
function controls(params) {
  const mistake = mistakeIn(params);
  if (params.jump && !mistake) return nothing;
  if (parQuestion())
    return stepper(
      params,
      button(t("review.watchPar"), () => watch("par"), MAIN),
    );
  if (!mistake) {
    const first = reviewed().mistakes[0]?.jump ?? 0;
    return stepper(params, onward(Math.max(lineIn(params).step + 1, first) + 1, t("review.begin")));
  }
  if (params.watched) return stepper(params, onward(mistake.jump));
  if (params.isAnswered) return onward(mistake.jump);
  const { tried = [] } = params;
  const verdict = tried.length > 0 && currentVerdict(triedGame(mistake, params));
  const answer = button(t("review.showMe"), () => setParams({ isAnswered: true }), {
    look: "next",
  });
  const takeBack = button(
    t("review.tryAgain"),
    () => setParams({ tried: tried.slice(0, -1) }),
    MAIN,
  );
  const isChecked = stateOf(questions.check(triedGame(mistake, params))).status === "done";
  if (verdict === "reachable") return [answer, onward(mistake.jump)];
  return [answer, verdict === "impossible" || (verdict && isChecked) ? takeBack : nothing];
}

/** @param {Studied} mistake @param {Params} params */
function endingsView(mistake, { watched }) {
  const views = /** @type {const} */ (["played", "better"]).map((which) => {
    const end = endingOf(mistake, which);
    const pegs = end.pegs.size;
    const isProved = which === "better" || mistake.then !== null;
    const left = isProved ? t("review.leaves", { pegs }) : t("review.leavesFound", { pegs });
    const goal = which === "better" ? t("review.wins") : !mistake.cost && t("review.losesGoal");
    return html`<button type="button" class="card ending ${which}" aria-pressed=${watched === which}
      @click=${() => watch(which)}>${picture(end)}<span><b>${t(`review.ending.${which}`)}</b>
      <small>${(mistake.loses_goal && goal) || left}</small> <u>${t("review.watch")}</u></span></button>`;
  });
  return html`<div class="endings">${views}</div>`;
}

/** Only a proof is given as a cause. @param {Studied} mistake */
function causeView(mistake) {
  const question = causeQuestion(mistake);
  const { trap, groups, apart } = (question && stateOf(question).value) ?? {};
  const regions = groups ?? (trap && [trap]);
  if (!regions) return nothing;
  const cause = trap ? t("review.cause.trap", { holes: trap.length }) : t("review.cause.twoTraps");
  const tip = apart ? "alone" : "ahead";
  return html`<figure class="map cause">
    ${picture(playJumps(mistake.aim, [mistake.played]), trap ? { block: trap } : { regions })}
    <figcaption>${apart ? t("review.cause.apart", { groups: regions.length }) : cause}
      <a href="${pageAddress("guide.html")}#tip-${tip}">${t(`review.tip.${tip}`)}</a></figcaption>
  </figure>`;
}

/** @param {Params} params */
function view(params) {
  const mistake = mistakeIn(params);
  const answered = params.isAnswered && mistake;
  const at = mistake ? mistake.jump - 1 : lineIn(params).step;
  const staircase = () =>
    staircaseView(
      at,
      params.jump,
      (jump) => show({ jump }),
      (step) => show({ step }),
    );
  const content = html`${answered ? endingsView(answered, params) : nothing}
    ${answered && !params.watched ? causeView(answered) : nothing}
    <div class="solution-controls">${controls(params)}</div>
    ${parQuestion() ? nothing : staircase()}`;
  const { orientation } = boardTools(currentPlay());
  const page = frame({
    title: t("help.review"),
    board: boardView({ ...model(params), orientation }),
    content,
  });
  return { ...page, look: `${page.look} review`, resting: reviewStatus(params) };
}

export const screen = { enter, view, status: reviewStatus, questions: wanted };
