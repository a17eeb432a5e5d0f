// Usage: node parse.mjs MESSAGES.json LANGUAGE
// Prints a catalogue with its ICU messages in the short form that site/js/words/fill.js reads, so
// that the page need not carry the library.

import { readFileSync } from "node:fs";
import { IntlMessageFormat } from "intl-messageformat";

const [LITERAL, ARGUMENT, NUMBER, SELECT, PLURAL, POUND] = [0, 1, 2, 5, 6, 7];
const [file, language] = process.argv.slice(2);

/** `counted` names the value that a `#` stands for. */
function shorten(parts, counted) {
  if (parts.length === 1 && parts[0].type === LITERAL) return parts[0].value;
  return parts.map(({ type, value, style, options, offset, pluralType }) => {
    const cases = (name) =>
      Object.fromEntries(Object.entries(options).map(([k, v]) => [k, shorten(v.value, name)]));
    if (type === LITERAL) return value;
    if (type === ARGUMENT) return [value];
    if (type === POUND) return [counted, "decimal"];
    if (type === NUMBER && (!style || style === "percent")) return [value, style ?? "decimal"];
    if (type === SELECT) return [value, "select", cases(counted)];
    if (type === PLURAL && !offset) return [value, pluralType, cases(value)];
    throw new Error(`the page has no such format as that of ${value}`);
  });
}

function parse(id, text) {
  try {
    return shorten(new IntlMessageFormat(text, language).getAst());
  } catch (error) {
    console.error(`the message ${id} in ${language} is malformed: ${error.message}`);
    process.exit(1);
  }
}

const messages = Object.entries(JSON.parse(readFileSync(file, "utf8")));
console.log(
  JSON.stringify(Object.fromEntries(messages.map(([id, text]) => [id, parse(id, text)]))),
);
