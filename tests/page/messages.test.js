/** Every message is there in every language, is well formed, and is used. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { IntlMessageFormat } from "intl-messageformat";
import { closestLanguage, fetchLateWords, speak, t } from "../../site/js/words/words.js";

const ROOT = "site/messages";
/** The wheel's tests and the static pages' tests check that these are used. */
const USED_ELSEWHERE = /^(wheel|reading|guide|pages|solutions)\./;
/** The kinds of part in the library's syntax tree. */
const [LITERAL, SELECT, PLURAL, POUND, TAG] = [0, 5, 6, 7, 8];

function catalogue(language) {
  const entries = readdirSync(`${ROOT}/${language}`).flatMap((file) => {
    const messages = JSON.parse(readFileSync(`${ROOT}/${language}/${file}`, "utf8"));
    return Object.entries(messages).map(([key, text]) => [file.replace(/json$/, key), text]);
  });
  return Object.fromEntries(entries);
}

/** Every part of a message, however deeply it is nested. Throws if it is malformed. */
function partsOf(text, language) {
  const within = (parts) =>
    parts.flatMap((part) => [
      part,
      ...within(part.children ?? []),
      ...Object.values(part.options ?? {}).flatMap(({ value }) => within(value)),
    ]);
  return within(new IntlMessageFormat(text, language).getAst());
}

/** The values that a message takes, its tags, and the cases that it tells apart. */
function signature(parts) {
  const names = parts.flatMap(({ type, value, options }) => {
    if (type === LITERAL || type === POUND) return [];
    if (type === SELECT) return Object.keys(options).map((option) => `${value}=${option}`);
    return [type === TAG ? `<${value}>` : value];
  });
  return [...new Set(names)].sort();
}

const english = catalogue("en");

for (const language of readdirSync(ROOT)) {
  test(`${language} has the messages of English and no others, each with the same values`, () => {
    const own = catalogue(language);
    const only = (a, b) => Object.keys(a).filter((id) => !(id in b));
    assert.deepEqual([only(english, own), only(own, english)], [[], []]);
    const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
    for (const [id, text] of Object.entries(own)) {
      assert.ok(text.trim(), `${id} is empty`);
      assert.doesNotThrow(() => partsOf(text, language), `${id} is malformed`);
      const parts = partsOf(text, language);
      assert.deepEqual(signature(parts), signature(partsOf(english[id], "en")), id);
      const plurals = parts.filter((part) => part.type === PLURAL && part.pluralType !== "ordinal");
      for (const form of plurals.flatMap(({ options }) => Object.keys(options))) {
        assert.ok(form.startsWith("=") || forms.includes(form), `${id} has the plural ${form}`);
      }
    }
  });
}

test("the page words every message as the library for ICU messages does", async () => {
  for (const language of readdirSync(ROOT)) {
    await speak(language);
    await fetchLateWords();
    for (const [id, text] of Object.entries(catalogue(language))) {
      if (/^(guide|pages|solutions)\./.test(id)) continue;
      const format = new IntlMessageFormat(text, language);
      const parts = partsOf(text, language).filter(({ type }) => ![LITERAL, POUND].includes(type));
      for (const [turn, number] of [0, 1, 2, 3, 4, 5, 6, 7, 21, 0.5, 1234, 1e6].entries()) {
        const values = Object.fromEntries(parts.map(({ value }) => [value, number]));
        for (const { value, options } of parts.filter(({ type }) => type === SELECT)) {
          values[value] = Object.keys(options)[turn] ?? "constructor";
        }
        assert.equal(t(id, values), format.format(values), `${id} in ${language}`);
      }
    }
  }
});

test("French addresses the player as vous", () => {
  const familiar = /(?<!\p{L})(?:(?:tu|te|toi|ton|ta|tes)(?!\p{L})|t’)/iu;
  const found = Object.entries(catalogue("fr")).filter(
    ([id, text]) => familiar.test(text) && !/^(wheel|reading)\./.test(id),
  );
  assert.deepEqual(found, []);
});

test("no translated board name is a language's name and a number", () => {
  for (const language of readdirSync(ROOT).filter((each) => each !== "en")) {
    const names = new Intl.DisplayNames(language, { type: "language" });
    const own = catalogue(language);
    assert.notEqual(own["game.board.english"].toLowerCase(), `${names.of("en").toLowerCase()} 33`);
    assert.notEqual(own["game.board.european"].toLowerCase(), `${names.of("fr").toLowerCase()} 37`);
  }
});

test("the page's code names every message, and none that is missing", () => {
  const areas = [...new Set(Object.keys(english).map((id) => id.split(".")[0]))].join("|");
  const files = readdirSync("site/js", { recursive: true }).filter((file) => file.endsWith(".js"));
  const code = files.map((file) => readFileSync(`site/js/${file}`, "utf8")).join("\n");
  const found = (pattern) => [...code.matchAll(new RegExp(pattern, "g"))].map(([, id]) => id);
  // As in t("home.hint") and t(`home.entry.${name}`).
  const whole = found(`"((?:${areas})\\.[\\w.-]+)"`).filter((id) => !/\.(html|js|txt)$/.test(id));
  const stems = found(`\`((?:${areas})\\.[\\w.-]*)\\$\\{`);
  const ids = Object.keys(english);
  const isUsed = (id) => whole.includes(id) || stems.some((stem) => id.startsWith(stem));
  assert.deepEqual(
    {
      missing: whole.filter((id) => !(id in english)),
      missingStems: stems.filter((stem) => !ids.some((id) => id.startsWith(stem))),
      unused: ids.filter((id) => !isUsed(id) && !USED_ELSEWHERE.test(id)),
    },
    { missing: [], missingStems: [], unused: [] },
  );
});

test("each language is found from its regional forms, and English stands in for the rest", () => {
  for (const language of readdirSync(ROOT)) {
    assert.equal(closestLanguage(["", "tlh", `${language.split("-")[0]}-XX`, "en"]), language);
  }
  assert.equal(closestLanguage(["tlh"]), "en");
});
