/** Puts values into a message that `site/tools/parse.mjs` has parsed. */

/** @type {Record<string, any>} */
const made = {};

/** One of `Intl`'s objects, which are slow to make. A date's format holds the time zone.
 * @template T, O @param {new (locale: string, options?: O) => T} Kind
 * @param {string} locale @param {O} [options] @returns {T} */
export function intl(Kind, locale, options) {
  const key = JSON.stringify([Kind.name, locale, options, new Date().getTimezoneOffset()]);
  made[key] ??= new Kind(locale, options);
  return made[key];
}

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
    if (!kind) return value === false ? "" : String(value ?? "");
    if (kind === "decimal" || kind === "percent") {
      return intl(Intl.NumberFormat, language, { style: kind }).format(value);
    }
    let forms = [String(value)];
    if (kind !== "select") {
      const rules = intl(Intl.PluralRules, language, { type: kind });
      forms = [`=${value}`, rules.select(Number(value))];
    }
    const form = forms.find((each) => Object.hasOwn(cases, each)) ?? "other";
    return fill(cases[form], language, values);
  };
  return message.map(word).join("");
}
