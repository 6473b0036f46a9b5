// Turns each ICU catalogue of src/words/catalogue into functions in src/words/compiled. So nothing is parsed at run time,
// and English gives every key and argument a type. Each of its sections is a module, which a bundler sends only with the
// code that says it. Any other language is two modules, so that Play need not fetch the second.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { compileCatalogue } from "./icu.mjs";

/** The sections of the second module: those of readers, writers and the command. */
const REST = ["file", "writing", "report", "tour", "unmet"];

const WORDS = new URL("../src/words/", import.meta.url);
const read = (lang) => JSON.parse(readFileSync(new URL(`catalogue/${lang}.json`, WORDS), "utf8"));
const write = (name, code) => writeFileSync(new URL(`compiled/${name}.ts`, WORDS), code);

const translated = readdirSync(new URL("catalogue", WORDS))
  .filter((file) => file.endsWith(".json") && file !== "en.json")
  .map((file) => file.slice(0, -".json".length))
  .sort();
const languages = ["en", ...translated];

rmSync(new URL("compiled", WORDS), { recursive: true, force: true });
mkdirSync(new URL("compiled/english", WORDS), { recursive: true });

const english = compileCatalogue("en", read("en"), read("en"));
for (const { name, code } of english) {
  write(
    `english/${name}`,
    `${code.includes("number(") ? 'import { grouped as number } from "../../grammar.js";' : ""}
import { type Catalogue, type Language, loaded } from "../languages.js";
const english = ${code};
export const ${name}Words = ({ lang = "en" }: { readonly lang?: Language }): Catalogue["${name}"] =>
  loaded[lang]?.${name} ?? english;
`,
  );
}
write("en", english.map(({ name }) => `export * from "./english/${name}.js";\n`).join(""));

for (const lang of translated) {
  const sections = compileCatalogue(lang, read(lang), read("en"));
  const moduleOf = (some) => `import { grammarOf } from "../grammar.js";
const { number, plural } = grammarOf("${lang}");
${some.map(({ name, code }) => `export const ${name} = ${code};\n`).join("")}`;
  write(lang, moduleOf(sections.filter(({ name }) => !REST.includes(name))));
  write(`${lang}-rest`, moduleOf(sections.filter(({ name }) => REST.includes(name))));
}

const loadersOf = (suffix) => translated.map((lang) => `"${lang}": () => import("./${lang}${suffix}.js")`).join(", ");

write(
  "languages",
  `export const LANGUAGES = ${JSON.stringify(languages)} as const;
export type Language = (typeof LANGUAGES)[number];
export const FIRST_WORDS = {${loadersOf("")}};
export const OTHER_WORDS = {${loadersOf("-rest")}};
export const loaded: { [lang in Language]?: Partial<Catalogue> } = {};
export interface Catalogue {
${english.map(({ name, type }) => `${name}: ${type};\n`).join("")}}
`,
);
