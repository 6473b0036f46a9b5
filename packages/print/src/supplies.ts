// The public types of a PDF, apart from document.ts so that a user needs none of pdfkit's.

/** The paper sizes of a PDF. */
export const PAPERS = ["a4", "letter"] as const;
export type Paper = (typeof PAPERS)[number];

/** The files of a font. */
export interface FontPair {
  readonly regular: Uint8Array;
  readonly bold: Uint8Array;
}

/** What a PDF needs from the platform that it is made on: DejaVuSans.ttf and DejaVuSans-Bold.ttf, and more on request. */
export interface Supplies extends FontPair {
  /** Noto Sans Devanagari. Without it, those letters are refused. */
  readonly devanagari?: () => Promise<FontPair>;
}

export interface FontOption {
  /** A TTF, OTF or TTC file, for letters other than Latin, Greek, Cyrillic and Devanagari. */
  readonly font?: Uint8Array;
}
