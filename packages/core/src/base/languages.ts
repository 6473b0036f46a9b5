import { FIRST_WORDS, loaded, OTHER_WORDS } from "../words/compiled/languages.js";
import { LANGUAGES, type Language } from "../words/language.js";
import { InputError } from "./errors.js";
import { expectOneOf } from "./expect.js";

/** Fetches a language's sentences, after which `lang` may name it. */
export async function loadLanguage(lang: Language): Promise<void> {
  await Promise.all([load(lang, FIRST_WORDS), load(lang, OTHER_WORDS)]);
}

/** All but the sentences of readers, writers and the command, which a page that plays can do without. */
export function loadFirstWords(lang: Language): Promise<void> {
  return load(lang, FIRST_WORDS);
}

async function load(lang: Language, modules: typeof FIRST_WORDS | typeof OTHER_WORDS): Promise<void> {
  const known = expectOneOf("lang", lang, LANGUAGES);
  if (known === "en") return;
  const sections = await modules[known]();
  loaded[known] = { ...loaded[known], ...sections };
}

export function expectLanguage(lang: Language = "en"): Language {
  if (lang === "en" || loaded[expectOneOf("lang", lang, LANGUAGES)]) return lang;
  const message = `\`lang\` is ${lang}, which is not loaded. First await loadLanguage("${lang}").`;
  throw new InputError("invalid", message, { field: "lang" });
}
