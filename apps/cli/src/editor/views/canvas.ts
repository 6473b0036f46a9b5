import type { Size } from "@knight/core";

/** Colours are numbers of the 256-colour palette, from 1. Without one, the terminal's own shows. */
export interface Pen {
  readonly ink?: number;
  readonly paper?: number;
  readonly effect?: "bold" | "dim" | "underline";
}

const EFFECTS = { bold: 1, dim: 2, underline: 4 };
const SPACE = 32;

/** A grid of characters, each one column wide, that becomes one string a row. In each array, 0 is "none". */
export class Canvas {
  private readonly size: Size;
  private readonly characters: Uint16Array;
  private readonly inks: Uint8Array;
  private readonly papers: Uint8Array;
  private readonly effects: Uint8Array;

  constructor(size: Size) {
    const length = size.rows * size.cols;
    this.size = size;
    this.characters = new Uint16Array(length).fill(SPACE);
    this.inks = new Uint8Array(length);
    this.papers = new Uint8Array(length);
    this.effects = new Uint8Array(length);
  }

  isFree(x: number, y: number): boolean {
    return this.characters[y * this.size.cols + x] === SPACE;
  }

  hasPaper(x: number, y: number): boolean {
    return this.papers[y * this.size.cols + x] !== 0;
  }

  /** A pen with no paper keeps what is there. */
  write(x: number, y: number, text: string, { ink = 0, paper, effect }: Pen): void {
    for (let read = 0, at = y * this.size.cols + x; read < text.length; read++, at++) {
      this.characters[at] = text.charCodeAt(read);
      this.inks[at] = ink;
      this.effects[at] = effect ? EFFECTS[effect] : 0;
      if (paper) this.papers[at] = paper;
    }
  }

  lines(colour: boolean): string[] {
    if (!colour) for (const colours of [this.inks, this.papers]) colours.fill(0);
    return Array.from({ length: this.size.rows }, (_, y) => this.line(y));
  }

  private line(y: number): string {
    const { characters, inks, papers, effects, size } = this;
    let line = "";
    let ink = 0;
    let paper = 0;
    let effect = 0;
    for (let at = y * size.cols; at < (y + 1) * size.cols; at++) {
      // A space shows no ink, so any will do.
      const nextInk = characters[at] === SPACE ? ink : inks[at];
      if (effects[at] !== effect) line += effects[at] ? `\x1b[22;24;${effects[at]}m` : "\x1b[22;24m";
      if (nextInk !== ink) line += nextInk ? `\x1b[38;5;${nextInk}m` : "\x1b[39m";
      if (papers[at] !== paper) line += papers[at] ? `\x1b[48;5;${papers[at]}m` : "\x1b[49m";
      line += String.fromCharCode(characters[at]);
      ink = nextInk;
      paper = papers[at];
      effect = effects[at];
    }
    return `${line}\x1b[0m`;
  }
}
