import { drawSvg, type Limits, type PictureOptions, type TextFormat, writeUnittest } from "@knight/core";
import { writeSet } from "@knight/core/internal";
import type { Subject } from "@knight/editor";
import { figureOf } from "@knight/editor/answer";
import { lang } from "@knight/editor/say";

export interface WriteOrder {
  /** A picture shows the first alone. */
  readonly subjects: readonly { readonly subject: Subject; readonly title?: string }[];
  readonly format: TextFormat | "svg" | "pdf" | "unittest";
  readonly options: PictureOptions;
  readonly setTitle?: string;
}

export interface Written {
  readonly file: Blob;
  /** What the format left out. */
  readonly notes: readonly string[];
}

export async function writeFile(order: WriteOrder, limits: Limits): Promise<Written> {
  const notes: string[] = [];
  return { file: await fileOf(order, limits, (note) => notes.push(note)), notes };
}

async function fileOf(order: WriteOrder, limits: Limits, onLeftOut: (note: string) => void): Promise<Blob> {
  const { subjects, format, options, setTitle } = order;
  const figures = subjects.map(({ subject, title }) => ({ ...figureOf(subject, limits), title, setTitle }));
  if (format === "svg") return new Blob([drawSvg(figures[0], options)], { type: "image/svg+xml" });
  if (format === "pdf") return (await import("./sheets.js")).drawPage(figures[0], options);
  if (format === "unittest") {
    return new Blob([writeUnittest(figures.map(({ board, path = null }) => ({ board, solution: path })))]);
  }
  // The app keeps the set, so a FEN is only a copy of its positions.
  return new Blob([writeSet(figures, format, { onLeftOut, lang })]);
}
