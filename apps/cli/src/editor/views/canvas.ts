import type { Size } from "@knight/core";

/** Colours are numbers of the 256-colour palette; without one, the terminal's own shows. */
export interface Pen {
  readonly ink?: number;
  readonly paper?: number;
  readonly effect?: "bold" | "dim" | "underline";
}

const EFFECTS = { bold: ";1", dim: ";2", underline: ";4" };

/** A grid of characters, each one column wide, that becomes one string a row. */
export class Canvas {
  private readonly characters: string[][];
  private readonly pens: Pen[][];

  constructor({ rows, cols }: Size) {
    this.characters = Array.from({ length: rows }, () => new Array<string>(cols).fill(" "));
    this.pens = Array.from({ length: rows }, () => new Array<Pen>(cols).fill({}));
  }

  isFree(x: number, y: number): boolean {
    return this.characters[y][x] === " ";
  }

  /** A pen with no paper keeps what is there. */
  write(x: number, y: number, text: string, pen: Pen): void {
    for (let at = 0; at < text.length; at++) {
      const { paper } = this.pens[y][x + at];
      this.characters[y][x + at] = text[at];
      this.pens[y][x + at] = pen.paper === undefined && paper !== undefined ? { ...pen, paper } : pen;
    }
  }

  lines(colour: boolean): string[] {
    return this.characters.map((characters, y) => {
      let line = "";
      let current = "";
      for (const [x, character] of characters.entries()) {
        const codes = codesOf(this.pens[y][x], colour);
        line += codes === current ? character : `\x1b[0${codes}m${character}`;
        current = codes;
      }
      return current ? `${line}\x1b[0m` : line;
    });
  }
}

function codesOf({ ink, paper, effect }: Pen, colour: boolean): string {
  const inkCode = colour && ink !== undefined ? `;38;5;${ink}` : "";
  const paperCode = colour && paper !== undefined ? `;48;5;${paper}` : "";
  return (effect ? EFFECTS[effect] : "") + inkCode + paperCode;
}
