/** Buttons and fields, as every screen uses them. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { icon } from "./icons.js";

/** @import {IconName} from "./icons.js" */
/**
 * @typedef {object} ButtonOptions
 * @property {IconName} [icon]
 * @property {string} [look] Any of `primary`, `quiet`, `small`, `tool` and `icon-only`.
 * @property {boolean} [isPressed] What it gives is already on view.
 * @property {boolean} [disabled] The button keeps the focus, so the keyboard's place is not lost.
 */

/** @param {string} label @param {() => unknown} action @param {ButtonOptions} options */
export function button(
  label,
  action,
  { icon: iconName, look = "", disabled = false, isPressed } = {},
) {
  return html`<button
    type="button"
    class="button ${look}"
    title=${look.includes("icon-only") ? label : nothing}
    aria-pressed=${isPressed ?? nothing}
    aria-disabled=${disabled ? "true" : nothing}
    @click=${() => disabled || action()}
  >${iconName ? icon(iconName) : nothing}<span>${label}</span></button>`;
}

/** @param {Event} event */
export function inputOf(event) {
  return /** @type {HTMLInputElement} */ (event.target);
}

/** @param {string} label @param {string} detail @param {boolean} isOn
 * @param {(isOn: boolean) => void} onChange @param {IconName} [iconName] */
export function toggle(label, detail, isOn, onChange, iconName) {
  return html`<label class="toggle">
    ${iconName ? icon(iconName) : nothing}
    <span><b>${label}</b> <small>${detail}</small></span>
    <input type="checkbox" .checked=${live(isOn)} @change=${() => onChange(!isOn)} />
  </label>`;
}

/**
 * One of a few, as a row of radio buttons.
 * @template {string} T
 * @param {string} legend @param {Record<string, string>} labels By value. @param {T} chosen
 * @param {(value: T) => void} onChange
 */
export function choice(legend, labels, chosen, onChange) {
  const options = /** @type {T[]} */ (Object.keys(labels)).map(
    (value) => html`<label>
      <input type="radio" name=${legend} .checked=${live(value === chosen)}
        @change=${() => onChange(value)} />
      <span>${labels[value]}</span>
    </label>`,
  );
  return html`<fieldset class="choice"><legend>${legend}</legend><div>${options}</div></fieldset>`;
}

/**
 * One of several, as a drop-down list.
 * @param {string} label @param {Record<string, string>} labels @param {string} chosen
 * @param {(value: string) => void} onChange
 */
export function dropDown(label, labels, chosen, onChange) {
  const options = Object.entries(labels).map(
    ([value, text]) =>
      html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
  );
  return html`<label class="field inline">
    <span>${label}</span>
    <select @change=${(/** @type {Event} */ event) => onChange(inputOf(event).value)}>${options}</select>
  </label>`;
}

/** @param {string} label @param {string} value @param {number} maxLength
 * @param {(value: string) => void} onInput @param {() => void} [onEnter] */
export function textField(label, value, maxLength, onInput, onEnter) {
  /** @param {KeyboardEvent} event */
  const pressKey = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    // The key must not go on to press whatever gets the focus next.
    event.preventDefault();
    onEnter?.();
  };
  return html`<label class="field">
    <span>${label}</span>
    <input type="text" autocomplete="off" maxlength=${maxLength} .value=${live(value)}
      @keydown=${pressKey}
      @input=${(/** @type {Event} */ event) => onInput(inputOf(event).value)} />
  </label>`;
}

/** @param {string} label @param {(file: File) => void} onFile */
export function filePicker(label, onFile) {
  /** @param {Event} event */
  const pick = (event) => {
    const input = inputOf(event);
    if (input.files?.[0]) onFile(input.files[0]);
    input.value = "";
  };
  return html`<label class="button file">${label}<input type="file" @change=${pick} /></label>`;
}

/** Text to copy by hand, selected when it gets the focus. @param {string} label @param {string} text */
export function copyField(label, text) {
  const select = (/** @type {Event} */ event) => inputOf(event).select();
  const rows = Math.min(text.split("\n").length + 1, 16);
  const control = text.includes("\n")
    ? html`<textarea readonly rows=${rows} .value=${text} @focus=${select}></textarea>`
    : html`<input type="text" readonly .value=${text} @focus=${select} />`;
  return html`<label class="field copy"><span>${label}</span>${control}</label>`;
}
