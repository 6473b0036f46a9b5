// Which font sets which letters. What none of them has is refused, since it would print as boxes.

import { InputError } from "@knight/core";
import { paperWords, type Wording } from "@knight/core/internal";
import { create, type Font } from "fontkit";
import type { FontPair, Supplies } from "./supplies.js";

export type Weight = keyof FontPair;

export interface Face {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly font: Font;
}

/** For each weight, the faces in the order in which they are tried. */
export type Typeface = Readonly<Record<Weight, readonly Face[]>>;

/** Letters that one face sets. */
export interface Run {
  readonly face: Face;
  text: string;
}

/** A letter with its marks and joiners, which must not be parted. */
export const LETTER = /\P{M}[\p{M}\p{Default_Ignorable_Code_Point}]*|\p{M}+/gu;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/gu;
const MOST_NAMED = 10;

/** The bundled faces that the `texts` need, and then the user's own. */
export async function typefaceFor(texts: readonly string[], supplies: Supplies, own?: Uint8Array): Promise<Typeface> {
  const devanagari = texts.some((text) => /\p{scx=Devanagari}/u.test(text)) && (await supplies.devanagari?.());
  const pairs = devanagari ? [supplies, devanagari] : [supplies];
  const last = own === undefined ? [] : [faceOf("own", own)];
  const facesOf = (weight: Weight): Face[] => [...pairs.map((pair, at) => faceOf(weight + at, pair[weight])), ...last];
  return { regular: facesOf("regular"), bold: facesOf("bold") };
}

/** Of a collection, the first font. */
function faceOf(name: string, bytes: Uint8Array): Face {
  try {
    const opened = create(bytes);
    const font = "fonts" in opened ? opened.fonts[0] : opened;
    // Reading a letter finds a file that is cut short.
    if (font.type === "TTF" && font.getGlyph(0).path && font.characterSet) return { name, bytes, font };
  } catch {
    // The reader's complaints are about tables and offsets.
  }
  throw new InputError("invalid", (spoken) => paperWords(spoken).badFont(), { field: "font" });
}

const sets = ({ font }: Face, letter: string): boolean =>
  [...letter.replace(/\p{Default_Ignorable_Code_Point}/gu, "")].every((sign) =>
    font.hasGlyphForCodePoint(sign.codePointAt(0) ?? 0),
  );

/** Each letter goes to the first face that has it, but a space stays with the letters before it. */
export function runsOf(faces: readonly Face[], text: string): Run[] {
  if (/^[ -~]*$/.test(text)) return [{ face: faces[0], text }];
  const runs: Run[] = [];
  for (const letter of text.match(LETTER) ?? []) {
    const run = runs.at(-1);
    const face = (letter === " " && run?.face) || (faces.find((each) => sets(each, letter)) ?? faces[0]);
    if (run?.face === face) run.text += letter;
    else runs.push({ face, text: letter });
  }
  return runs;
}

export function expectLetters(faces: readonly Face[], text: string): void {
  const letters = text.replace(/[\n -~](?!\p{M})/gu, "").match(LETTER) ?? [];
  const missing = [...new Set(letters)].filter((letter) => !faces.some((face) => sets(face, letter)));
  if (missing.length === 0) return;
  const message: Wording = (spoken) => paperWords(spoken).noLetters({ letters: named(missing) });
  throw new InputError("impossible", message, { field: "font" });
}

/** A PDF's text is laid from the left, whatever its script. */
export function expectLeftToRight(text: string): void {
  const letters = text.match(RIGHT_TO_LEFT);
  if (!letters) return;
  throw new InputError("impossible", (spoken) =>
    paperWords(spoken).rightToLeft({ letters: named([...new Set(letters)]) }),
  );
}

function named(letters: readonly string[]): string {
  return letters.slice(0, MOST_NAMED).join(" ") + (letters.length > MOST_NAMED ? " …" : "");
}
