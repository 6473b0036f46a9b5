// Which language the site speaks: a link's, for as long as the tab is open; or the one that was chosen; or the device's.
import { LANGUAGES, type Language } from "@knight/core";
import { capitalised, loadFirstWords } from "@knight/core/internal";
import type { ReactElement } from "react";
import { notify } from "../platform/notices.js";
import { amend, currentPlace } from "../platform/place.js";
import { asText } from "../platform/shapes.js";
import { site, tab } from "../platform/storage.js";
import { Store, useStore } from "../platform/store.js";
import * as say from "../say.js";
import { Select } from "../ui/fields.js";

/** It is always loaded. */
export const language = new Store<Language>("en");

function wanted(): Language {
  const tags = [
    currentPlace.get().query.lang,
    tab.load("lang", asText),
    site.load("lang", asText),
    ...navigator.languages,
  ];
  return tags.flatMap((tag) => LANGUAGES.filter((lang) => lang === tag?.toLowerCase().split("-")[0])).at(0) ?? "en";
}

async function catchUp(): Promise<void> {
  const lang = wanted();
  if (currentPlace.get().query.lang) tab.save("lang", lang);
  try {
    await loadFirstWords(lang);
    if (lang === wanted() && lang !== language.get()) language.set(lang);
  } catch {
    notify({ text: say.app.noLanguage() });
  }
}

/** Settles when the first language is at hand. */
export function followLanguage(): Promise<void> {
  currentPlace.subscribe(catchUp);
  return catchUp();
}

function choose(lang: Language): void {
  site.save("lang", lang);
  tab.save("lang", lang);
  amend({ lang: undefined }, "replace");
}

const ownNameOf = (lang: Language): string =>
  capitalised(new Intl.DisplayNames(lang, { type: "language" }).of(lang) ?? lang);

export function LanguageSwitch(): ReactElement {
  return (
    <footer className="languages">
      <Select
        label={say.app.language()}
        value={useStore(language)}
        choices={LANGUAGES.map((lang) => [lang, ownNameOf(lang)])}
        onChange={choose}
      />
    </footer>
  );
}
