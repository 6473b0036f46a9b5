import { loaded, TRANSLATIONS } from "../words/compiled/languages.js";
import { LANGUAGES, type Language } from "../words/language.js";
import { InputError } from "./errors.js";
import { expectOneOf } from "./expect.js";

/** Fetches a language's sentences, after which `lang` may name it. */
export async function loadLanguage(lang: Language): Promise<void> {
  const known = expectOneOf("lang", lang, LANGUAGES);
  if (known !== "en") loaded[known] ??= await TRANSLATIONS[known]();
}

export function expectLanguage(lang: Language = "en"): Language {
  if (lang === "en" || loaded[expectOneOf("lang", lang, LANGUAGES)]) return lang;
  const message = `\`lang\` is ${lang}, which is not loaded. First await loadLanguage("${lang}").`;
  throw new InputError("invalid", message, { field: "lang" });
}
