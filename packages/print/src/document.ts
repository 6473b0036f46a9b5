import { expectOneOf } from "@knight/core/internal";
import PDFDocument from "pdfkit";
import { toBytes } from "pdfkit/output";
import type { Extent } from "./picture.js";
import { PAPERS, type Paper } from "./supplies.js";
import type { Typeface } from "./typeface.js";

/** All lengths on a page are in points, 72 to the inch. */
const PAGES: Record<Paper, Extent> = { a4: { width: 595.28, height: 841.89 }, letter: { width: 612, height: 792 } };
const MARGIN = 42;

export const INK = "#1c1c1c";
export const GREY = "#666666";

export type Document = PDFKit.PDFDocument & { readonly typeface: Typeface };

export interface Box extends Extent {
  readonly x: number;
  readonly y: number;
}

export function pageOf(paper: Paper = "a4"): Extent {
  return PAGES[expectOneOf("paper", paper, PAPERS)];
}

/** The part of a page that every printer reaches. */
export function withinMargins({ width, height }: Extent): Box {
  return { x: MARGIN, y: MARGIN, width: width - 2 * MARGIN, height: height - 2 * MARGIN };
}

/** A PDF with no pages yet, and a font for each face. */
export function createDocument(page: Extent, title: string, typeface: Typeface): Document {
  const document = new PDFDocument({
    size: [page.width, page.height],
    margin: 0,
    autoFirstPage: false,
    // No default font: a bundle lacks the standard ones, and one that is also registered is parsed again at each use.
    font: "",
    // A fixed date, so that the same input gives the same bytes.
    info: { Title: title, Creator: "Knight", CreationDate: new Date(0) },
  });
  for (const { name, bytes, font } of [...typeface.regular, ...typeface.bold]) {
    const isCollection = String.fromCharCode(...bytes.subarray(0, 4)) === "ttcf";
    document.registerFont(name, bytes, (isCollection && font.postscriptName) || undefined);
  }
  return Object.assign(document, { typeface });
}

export function finish(document: Document): Promise<Uint8Array> {
  const bytes = toBytes(document);
  document.end();
  return bytes;
}

export function placeRule(document: Document, x: number, y: number, width: number, colour = GREY): void {
  document
    .moveTo(x, y)
    .lineTo(x + width, y)
    .lineWidth(0.5)
    .stroke(colour);
}
