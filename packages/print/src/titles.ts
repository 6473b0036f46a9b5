// For a PNG, a picture's titles in other scripts become outlines. Given the text, resvg sets a mixed line as boxes.
import { unescaped } from "@knight/core/internal";
import { expectLeftToRight, expectLetters, type Face, type Run, runsOf } from "./typeface.js";

/** A title's or caption's opening tag, the size of its type, and its lines. */
const TITLE = /(<g class="(?:title|caption)"[^>]* font-size="([\d.]+)"[^>]*>)(.*?)(?=<\/g>)/gs;
const LINE = /<text x="([-\d.]+)" y="([-\d.]+)">([^<]*)<\/text>/g;

export function titlesOf(svg: string): string {
  return [...svg.matchAll(TITLE)].flatMap(([title]) => [...title.matchAll(LINE)].map((line) => line[3])).join(" ");
}

/** The same picture, for a renderer that has only the first of the `faces`. */
export function withOutlinedTitles(svg: string, faces: readonly Face[]): string {
  expectLetters(faces, titlesOf(svg));
  return svg.replace(TITLE, (_, tag: string, size: string, lines: string) => {
    const outlined = (line: string, x: string, y: string, text: string): string => {
      const runs = runsOf(faces, unescaped(text));
      if (runs.every(({ face }) => face === faces[0])) return line;
      expectLeftToRight(text);
      return outlineOf(runs, Number(size), Number(x), Number(y));
    };
    return tag + lines.replace(LINE, outlined);
  });
}

function outlineOf(runs: readonly Run[], size: number, centre: number, baseline: number): string {
  let [data, pen] = ["", 0];
  for (const { face, text } of runs) {
    const scale = size / face.font.unitsPerEm;
    const { glyphs, positions } = face.font.layout(text);
    for (const [at, { xAdvance, xOffset, yOffset }] of positions.entries()) {
      data += glyphs[at].path.transform(scale, 0, 0, -scale, pen + xOffset * scale, -yOffset * scale).toSVG();
      pen += xAdvance * scale;
    }
  }
  return `<path transform="translate(${centre - pen / 2} ${baseline})" d="${data}"/>`;
}
