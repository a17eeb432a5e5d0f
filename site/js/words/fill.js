/** Puts values into a message that `site/tools/parse.mjs` has parsed. */

/** They are slow to make. @type {Record<string, Intl.NumberFormat>} */
const numberFormats = {};
/** @type {Record<string, Intl.PluralRules>} */
const pluralRules = {};

/** @param {ParsedMessage} message @param {string} language @param {Record<string, any>} values
 * @returns {string} */
export function fill(message, language, values = {}) {
  if (typeof message === "string") return message;
  /** @param {string | Placeholder} part */
  const word = (part) => {
    if (typeof part === "string") return part;
    const [name, kind, cases = {}] = part;
    if (!(name in values)) throw new RangeError(`a message lacks its value ${name}`);
    const value = values[name];
    const key = `${language} ${kind}`;
    if (!kind) return value === false ? "" : String(value ?? "");
    if (kind === "decimal" || kind === "percent") {
      numberFormats[key] ??= new Intl.NumberFormat(language, { style: kind });
      return numberFormats[key].format(value);
    }
    let forms = [String(value)];
    if (kind !== "select") {
      pluralRules[key] ??= new Intl.PluralRules(language, { type: kind });
      forms = [`=${value}`, pluralRules[key].select(Number(value))];
    }
    const form = forms.find((each) => Object.hasOwn(cases, each)) ?? "other";
    return fill(cases[form], language, values);
  };
  return message.map(word).join("");
}
