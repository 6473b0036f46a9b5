// A language for tests, which is never shipped: English in Cyrillic letters. Any Latin word beside it missed the catalogue.
import { readFileSync } from "node:fs";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { printAST } from "@formatjs/icu-messageformat-parser/printer.js";
import { transformSync } from "esbuild";
import { compileCatalogue } from "./icu.mjs";

const LATIN = "abcdefghijklmnopqrstuvwxyz";
const CYRILLIC = "абцдефгхийклмнопщрстувшжыз";

/** An English text in the pseudo-language. The names of options and squares stay, as they do in a translation. */
export const pseudo = (text) =>
  text.replace(/`\w+`|\b[a-z]\d+\b|[a-z]/gi, (found) => {
    if (found.length > 1) return found;
    const letter = CYRILLIC[LATIN.indexOf(found.toLowerCase())];
    return found === found.toLowerCase() ? letter : letter.toUpperCase();
  });

/** English takes a piece's name as it comes, where a translation selects on it. */
const [PIECE] = parse(
  `{piece, select, ${["knight", "queen", "rook", "bishop", "pawn"].map((name) => `${name} {${pseudo(name)}}`).join(" ")} other {{piece}}}`,
);

function respell(parts) {
  for (const part of parts) {
    if (part.type === TYPE.literal) part.value = pseudo(part.value);
    for (const { value } of Object.values(part.options ?? {})) respell(value);
    if (part.type === TYPE.argument && part.value === "piece") Object.assign(part, PIECE);
  }
  return parts;
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** The JavaScript that can stand in for any translation's module. */
export function pseudoModule() {
  const english = JSON.parse(readFileSync(new URL("../src/words/catalogue/en.json", import.meta.url), "utf8"));
  const catalogue = mapValues(english, (section) => mapValues(section, (message) => printAST(respell(parse(message)))));
  const sections = compileCatalogue("en", catalogue, english).map(
    ({ name, code }) => `export const ${name} = ${code};`,
  );
  return transformSync(`const number = String;\n${sections.join("\n")}`, { loader: "ts" }).code;
}
