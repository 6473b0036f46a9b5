import { InputError, parseBoards, type ReadOptions } from "@knight/core";
import {
  complaintWords,
  decode,
  fileWords,
  findHandIns,
  hasBlank,
  MAX_INPUT_LENGTH,
  parseDocuments,
} from "@knight/core/internal";
import type { Entry } from "@knight/editor";
import { entryOf } from "@knight/editor/answer";
import { lang } from "@knight/editor/say";

export interface ReadOrder extends Pick<ReadOptions, "kind"> {
  readonly input: string | Blob;
}

export interface Read {
  readonly entries: readonly Entry[];
  readonly notes: readonly string[];
  /** The input, if it is one tour or numbered grid and no puzzle. */
  readonly tour?: string;
  readonly setTitle?: string;
}

export async function readText(input: string | Blob): Promise<string> {
  if (typeof input === "string") return input;
  if (input.size > MAX_INPUT_LENGTH) throw new InputError("too-large", (spoken) => fileWords(spoken).tooLarge());
  return decode(new Uint8Array(await input.arrayBuffer()));
}

export async function readBoards({ input, kind }: ReadOrder): Promise<Read> {
  const text = await readText(input);
  const { handIns, damaged } = findHandIns(text);
  if ([...handIns, ...damaged].some(({ name }) => name))
    throw new InputError("invalid", (spoken) => complaintWords(spoken).isHandIn());
  const documents = parseDocuments(text, { kind });
  const [{ id, form, path, grid, title, setTitle, kind: held }] = documents;
  // A lone grid may be one to check, unless it has come as a puzzle: by its id, or saved with a name.
  const isSaved = form === "json" && title && hasBlank(grid);
  const isLoose = !id && !isSaved && (held === "tour" || (form === "grid" && !path?.[1]));
  if (documents.length === 1 && !setTitle && (isLoose || (held === "tour" && path))) {
    return { entries: [], notes: [], tour: text };
  }
  const notes: string[] = [];
  const entries = parseBoards(text, { kind, lang, onNote: (note) => notes.push(note) }).map(entryOf);
  return { entries, notes, setTitle };
}
