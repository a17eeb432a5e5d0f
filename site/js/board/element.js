/** `<peg-board .model=${model}>`: a board that can appear any number of times on a page. */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { isSamePegs } from "../game/board.js";
import { button } from "../ui/controls.js";
import { drawInto } from "../ui/draw.js";
import { t } from "../words/words.js";
import { lastRun, showChange, withFlourishes } from "./feedback.js";
import { fit } from "./fit.js";
import { arrow, holeButton, namesView, track } from "./holes.js";
import { holeAfterKey } from "./keys.js";
import { distance, holeNamed, layOut, middleOf, nearest, viewBox } from "./layout.js";
import { refit, shake, slideHome, swing } from "./motion.js";
import { everyTurn, isSameWay, oriented, UPRIGHT } from "./orientation.js";
import { reveal } from "./pan.js";
import { holeOf, watchPointer } from "./pointer.js";
import { capturedView, RIM_MARGIN, restingPlaces, rimOf } from "./rim.js";
import { remarks } from "./speech.js";
import { patch, regionPatches } from "./teaching.js";
import { wood } from "./wood.js";

/** @import {Board, Jump} from "../game/board.js" */
/** @import {Scene} from "./feedback.js" */
/** @import {Hand} from "./holes.js" */
/** @import {Point} from "./layout.js" */
/** @import {BoardModel} from "./model.js" */
/** @import {Orientation} from "./orientation.js" */
/** @import {Remark} from "./speech.js" */

const REACH = 0.72;

/** The board as it is seen, and all that is measured from it.
 * @param {Board} given @param {Orientation} orientation */
function setUp(given, orientation) {
  const board = oriented(given, orientation);
  const layout = layOut(board, RIM_MARGIN);
  const turns = everyTurn(given).map((each) => layOut(oriented(given, each), RIM_MARGIN));
  return { board, orientation, turns, layout, rim: rimOf(layout, board.holes.length) };
}

class PegBoard extends HTMLElement {
  #id = `board${Math.random().toString(36).slice(2)}`;
  #model = /** @type {BoardModel} */ (/** @type {unknown} */ (null));
  #seen = /** @type {ReturnType<typeof setUp>} */ (/** @type {unknown} */ (null));
  #box = { width: 0, height: 0 };
  /** The player would rather see all of a large board than have holes that suit a finger. */
  #wantsWhole = false;
  /** @type {Hand} */
  #hand = { selected: null, cursor: "", target: null };
  /** @type {Scene["byHand"]} */
  #byHand = null;
  /** The holes painted in this stroke, and where the pointer last was. */
  #stroke = { holes: new Set(), end: { x: 0, y: 0 } };

  #abandonGesture = watchPointer(this, {
    locate: (event) => this.#locate(event),
    holeAt: (point) => this.#holeAt(point),
    slides: (event) => event.pointerType !== "mouse" && this.#isSlidFrom(holeOf(event)),
    tap: (hole) => this.#tap(hole),
    drag: (hole, from, to, isFirst) => {
      if (this.#model.onPaint) this.#paint(from, to, isFirst);
      else if (this.#model.onJump) this.#carry(hole, from, to, isFirst);
    },
    drop: (hole, point) => this.#drop(hole, point),
  });

  #resizes = new ResizeObserver(([{ contentRect }]) => {
    const wasClose = this.#isClose();
    this.#box = contentRect;
    // Only for older.css, since setting them restyles the whole board.
    if (!CSS.supports("width", "1cqw")) {
      this.style.setProperty("--box-width", `${contentRect.width}px`);
      this.style.setProperty("--box-height", `${contentRect.height}px`);
    }
    this.#draw();
    this.#follow(!wasClose);
    refit(this);
  });

  constructor() {
    super();
    this.addEventListener("keydown", (event) => this.#pressKey(event));
    this.addEventListener("focusin", (event) => {
      this.#hand.cursor = holeOf(event) || this.#hand.cursor;
      // Focus can move in the middle of a render.
      queueMicrotask(() => this.#draw());
    });
  }

  connectedCallback() {
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  /** @param {BoardModel} model */
  set model(model) {
    const [old, { orientation = UPRIGHT }] = [this.#model, model];
    const isSameBoard = old?.board === model.board;
    const isMoved = !isSameBoard || !isSamePegs(old.pegs, model.pegs);
    const isTurned = isSameBoard && !isSameWay(this.#seen.orientation, orientation);
    if (old && !model.onPaint && !model.onPick && (isMoved || !model.onJump)) this.#emptyHand();
    this.#model = model;
    if (!isSameBoard || isTurned) this.#seen = setUp(model.board, orientation);
    const { board, layout, rim } = this.#seen;
    if (!isSameBoard) {
      const { left, top, width, height } = layout;
      const centre = { x: left + width / 2, y: top + height / 2 };
      this.#hand.cursor = nearest(board.holes, centre)?.name ?? "";
      // A sheet that is being drawn on is a new board at each change of size.
      if (!model.onPaint) this.#wantsWhole = false;
    }
    this.#draw();
    if (this.#hand.selected) {
      const jumps = this.#jumpsFrom(this.#hand.selected);
      model.onAmend?.(remarks.picked(jumps, old), remarks.picked(jumps, model));
    }
    if (!isSameBoard || isTurned) this.#follow(true);
    else if (model.legal && (isMoved || old.suggested !== model.suggested)) this.#follow(false);
    if (isTurned) swing(this.#part(".board"), old.orientation ?? UPRIGHT, orientation);
    if (!isSameBoard || !isMoved) return;
    const captured = /** @type {HTMLElement[]} */ ([...this.#part(".rim").children]);
    const pegAt = (/** @type {string} */ hole) => this.#peg(hole);
    showChange(old, model, { board, rim, pegAt, captured, byHand: this.#byHand });
    this.#byHand = null;
  }

  #fit() {
    const { turns, layout } = this.#seen;
    return fit(turns, layout, this.#box, this.#model.tools?.length ?? 0);
  }

  #isClose() {
    return this.#fit().isCramped && !this.#wantsWhole;
  }

  /** @param {unknown} hole */
  #isSlidFrom(hole) {
    const { onJump, legal } = this.#model;
    return this.#isClose() && !(onJump && legal?.some(({ origin }) => origin === hole));
  }

  #zoom = () => {
    this.#wantsWhole = !this.#wantsWhole;
    this.#draw();
    this.#follow(true);
  };

  /** Keeps what matters most in sight, on a board that is seen close up. @param {boolean} isNew */
  #follow(isNew) {
    if (!this.#isClose()) return;
    const { suggested, mistake, last, legal } = this.#model;
    const { board, layout } = this.#seen;
    const { selected, cursor } = this.#hand;
    const jump = suggested ?? mistake ?? last ?? legal?.[0];
    const jumps = selected ? this.#jumpsFrom(selected) : jump ? [jump] : [];
    const names = jump ? jumps.flatMap(({ origin, landing }) => [origin, landing]) : [cursor];
    const holes = names.map((name) => holeNamed(board, name));
    reveal(this.#part(".pane"), layout, holes, isNew);
  }

  #draw() {
    const { tools, isCramped } = this.#fit();
    const isClose = this.#isClose();
    const icon = isClose ? "zoomOut" : "zoomIn";
    const label = isClose ? t("board.zoomOut") : t("board.zoomIn");
    const zoom = isCramped ? button(label, this.#zoom, { icon, look: "icon-only" }) : nothing;
    const [first, ...rest] = this.#model.tools ?? [];
    const view = html`<div class="board-tools" data-place=${tools}>${first}${zoom}${rest}</div>
      <div class="pane ${isClose ? "close-up" : ""}">${this.#boardView()}</div>`;
    drawInto(view, this);
  }

  #boardView() {
    const [model, { board, layout, rim, orientation }] = [this.#model, this.#seen];
    const { last, jumps = last ? [last] : [], suggested, mistake, slip, holeNames } = model;
    const pivot = middleOf(layout.corners);
    return html`<div
      class="board ${model.isWon ? "won" : ""} ${model.onJump || model.onPaint ? "gripped" : ""}
        ${model.onPick || model.onPaint ? "choosable" : ""}"
      role="group"
      aria-label=${model.label ?? t("board.label")}
      aria-description=${t("board.keys")}
      .style=${`--width:${layout.width};--height:${layout.height};
        transform-origin:${pivot.x - layout.left}em ${pivot.y - layout.top}em`}
    >
      ${guard([layout], () => wood(board, layout, this.#id))}
      <svg viewBox=${viewBox(layout)} aria-hidden="true">
        ${track(board, lastRun(jumps))}${patch(board, model.block)}${regionPatches(board, model.regions)}
      </svg>
      ${capturedView(rim, restingPlaces(rim, board, model.jumps ?? []), layout)}
      ${board.holes.map((hole) => holeButton(hole, model, layout, this.#hand))}
      ${holeNames ? guard([layout], () => namesView(board, layout, orientation.degrees)) : nothing}
      <svg class="above" viewBox=${viewBox(layout)} aria-hidden="true">
        ${mistake ? arrow(board, mistake, "mistake") : nothing}
        ${slip ? arrow(board, slip, "slip") : nothing}
        ${suggested ? arrow(board, suggested) : nothing}
      </svg>
    </div>`;
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.querySelector(selector));
  }

  /** @param {string} hole */
  #button(hole) {
    return this.#part(`[data-hole="${hole}"]`);
  }

  /** @param {string} hole */
  #peg(hole) {
    return /** @type {HTMLElement} */ (this.#button(hole).querySelector(".peg"));
  }

  /** @param {PointerEvent} event */
  #locate({ clientX, clientY }) {
    const box = this.#part(".board").getBoundingClientRect();
    const { left, top, width } = this.#seen.layout;
    const unit = box.width / width;
    return { x: left + (clientX - box.left) / unit, y: top + (clientY - box.top) / unit };
  }

  /** @param {Point} point */
  #holeAt(point) {
    const hole = nearest(this.#seen.board.holes, point);
    return hole && distance(hole, point) <= REACH ? hole.name : null;
  }

  /** @param {string | null} hole */
  #jumpsFrom(hole) {
    return this.#model.legal?.filter((jump) => jump.origin === hole) ?? [];
  }

  #emptyHand() {
    const { selected } = this.#hand;
    if (selected) this.#peg(selected).style.translate = "";
    this.#abandonGesture();
    this.#hand = { ...this.#hand, selected: null, target: null };
  }

  /** @param {string | null} hole */
  #select(hole) {
    this.#hand = { ...this.#hand, selected: hole, target: null };
    this.#draw();
    if (!hole) return;
    this.#model.onTell?.(remarks.picked(this.#jumpsFrom(hole), this.#model));
    // So that they are here by the time it lands.
    withFlourishes(({ prepareSound }) => this.#model.hasSound && prepareSound());
  }

  /** @param {Remark} remark @param {string | null} culprit */
  #refuse(remark, culprit) {
    this.#select(null);
    if (culprit) shake(this.#peg(culprit));
    // Once no jump is left, the status must go on showing the result.
    if (this.#model.legal?.length) this.#model.onTell?.(remark);
  }

  /** @param {Jump} jump @param {Scene["byHand"]} byHand */
  #jump(jump, byHand = "tapped") {
    this.#byHand = byHand;
    this.#emptyHand();
    this.#draw();
    this.#model.onJump?.(jump);
    // A lesson may have turned the jump down, and then the next change is not this one.
    requestAnimationFrame(() => {
      this.#byHand = null;
    });
  }

  /** @param {string} hole */
  #tap(hole) {
    const { onJump, onPaint, onPick, pegs, quickPlay } = this.#model;
    const { selected } = this.#hand;
    this.#hand.cursor = hole;
    onPaint?.(hole, true);
    onPick?.(hole);
    if (!onJump) return;
    const arriving = this.#jumpsFrom(selected).find((jump) => jump.landing === hole);
    const leaving = this.#jumpsFrom(hole);
    if (arriving) this.#jump(arriving);
    else if (hole === selected) this.#putDown();
    else if (quickPlay && leaving.length === 1) this.#jump(leaving[0]);
    else if (leaving.length > 0) this.#select(hole);
    else if (pegs.has(hole)) this.#refuse(remarks.cannotJump(), hole);
    else if (selected) this.#refuse(remarks.cannotLand(), selected);
    else this.#refuse(remarks.pickFirst(), null);
    if (this.#hand.selected) this.#follow(false);
  }

  #putDown() {
    this.#emptyHand();
    this.#draw();
    this.#model.onTell?.(remarks.putDown());
  }

  /** @param {string} hole @param {Point} from @param {Point} to @param {boolean} isFirst */
  #carry(hole, from, to, isFirst) {
    if (this.#jumpsFrom(hole).length === 0) return;
    if (isFirst) this.#select(hole);
    const unit = this.#button(hole).offsetWidth;
    this.#peg(hole).style.translate = `${(to.x - from.x) * unit}px ${(to.y - from.y) * unit}px`;
    const target = this.#holeAt(to);
    if (target === this.#hand.target) return;
    this.#hand.target = target;
    this.#draw();
  }

  /** @param {string} hole @param {Point | null} point */
  #drop(hole, point) {
    if (this.#model.onPaint) return;
    const target = point && this.#holeAt(point);
    const jump = this.#jumpsFrom(hole).find(({ landing }) => landing === target);
    if (jump && this.#model.onJump) this.#jump(jump, "dropped");
    else if (hole === this.#hand.selected) {
      // A wobbly tap leaves the peg in hand.
      slideHome(this.#peg(hole));
      if (!target) this.#putDown();
      else if (target !== hole) this.#refuse(remarks.cannotLand(), null);
    } else if (target === hole || (point && this.#model.pegs.has(hole))) this.#tap(hole);
  }

  /** Walks the pointer's path, since a quick stroke skips holes between events.
   * @param {Point} from @param {Point} to @param {boolean} isFirst */
  #paint(from, to, isFirst) {
    if (isFirst) this.#stroke = { holes: new Set(), end: from };
    const { holes, end } = this.#stroke;
    const steps = Math.ceil(distance(end, to) * 3) || 1;
    for (let step = 0; step <= steps; step++) {
      const part = step / steps;
      const point = { x: end.x + (to.x - end.x) * part, y: end.y + (to.y - end.y) * part };
      const hole = this.#holeAt(point);
      if (!hole || holes.has(hole)) continue;
      holes.add(hole);
      this.#model.onPaint?.(hole, holes.size === 1);
    }
    this.#stroke.end = to;
  }

  /** @param {KeyboardEvent} event */
  #pressKey(event) {
    const { board } = this.#seen;
    const name = holeOf(event);
    if (!name || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape" && this.#hand.selected) {
      event.stopPropagation();
      this.#putDown();
    }
    const next = holeAfterKey(board.holes, holeNamed(board, name), event.key);
    if (!next) return;
    event.preventDefault();
    this.#button(next.name).focus();
  }
}

export function defineBoardElement() {
  customElements.define("peg-board", PegBoard);
}

/** The board fills the box that CSS gives the element. @param {BoardModel} model */
export function boardView(model) {
  return html`<peg-board .model=${model}></peg-board>`;
}
