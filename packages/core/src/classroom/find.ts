// Picks hand-ins out of a chat, a mail or an export of either.

import { InputError } from "../base/errors.js";
import { plainTitle } from "../formats/heading/title.js";
import { boardFromId, numbersOfId, puzzleId } from "../puzzle/id.js";
import { kindOf } from "../puzzle/kind.js";
import { fieldsOf, type HandIn, VERSION } from "./hand-in.js";

/** What is wrong with a link: a puzzle's id; no name; moves that are no squares; a lost end; or a later release's format. */
export type Damage = "puzzle" | "name" | "moves" | "cut" | "version";

export interface Damaged {
  readonly damage: Damage;
  /** Empty if the damage took it too. */
  readonly name: string;
  /** From 1. */
  readonly line: number;
}

export interface FoundHandIns {
  readonly handIns: HandIn[];
  readonly damaged: Damaged[];
}

const MOST_SQUARES = 10_000;
const MOST_LETTERS = 2 ** 19;

/** The sign before it may have been escaped, and in a mail scanner's link so is everything else. */
const START = /(?<=#|%23)(?:\/hand-in\/|%2Fhand-in%2F)/gi;
/** Only a name or a title with more to come can hold a space, which some programs show for `%20`. */
const LINK = /^(?:\b(?:name|title)=[^&\n]{0,200}&(?=\w+=)|(?!(?:https?|file):\/\/)[^\s"<>`|\\])*/i;
const ANSWER = /^(?:no|[a-z]{1,3}\d{1,5}(?:=\d{1,5})?(?:\.[a-z]{1,3}\d{1,5}(?:=\d{1,5})?)*)?$/;

export function findHandIns(text: string): FoundHandIns {
  const found: FoundHandIns = { handIns: [], damaged: [] };
  const ids = new Map<string, string | null>();
  const readId = (id: string): string | null => {
    if (!ids.has(id)) ids.set(id, playableId(id));
    return ids.get(id) ?? null;
  };
  for (const [at, written] of linesOf(text).entries()) {
    const line = unescaped(written);
    const starts = [...line.matchAll(START)];
    for (const [place, { 0: start, index }] of starts.entries()) {
      const rest = line.slice(index + start.length, starts[place + 1]?.index);
      const [link] = LINK.exec(rest.slice(0, MOST_LETTERS)) ?? [""];
      const read = readLink(start.startsWith("/") ? link : (fieldsOf(`url=${link}`).get("url") ?? ""), readId);
      if ("damage" in read) found.damaged.push({ ...read, line: at + 1 });
      else found.handIns.push(read);
    }
  }
  return found;
}

/** A saved mail may be quoted-printable: `=` is `=3D`, and one at a line's end joins the next. No moves begin with `3D`. */
function linesOf(text: string): string[] {
  return text
    .replace(/\r\n?/g, "\n")
    .split(/(?<!=)\n/)
    .flatMap((folded) => {
      const [lines, joined] = [folded.split("\n"), folded.replaceAll("=\n", "")];
      if (!joined.includes("moves=3D")) return lines;
      const decoded = joined.replace(/=([0-9A-F]{2})/g, (_, hex) =>
        hex < "8" ? decodeURIComponent(`%${hex}`) : `%${hex}`,
      );
      return lines.fill("").with(0, decoded);
    });
}

/** Undoes what HTML, JSON and Markdown do to a link's signs, and drops the unseen marks that let a long word wrap. */
function unescaped(line: string): string {
  return line.replace(/&(?:amp|#38);|\\u0026/gi, "&").replace(/\\(?=[/_&#*.])|[\u00ad\u200b]|<wbr\/?>/g, "");
}

/** As `puzzleId` spells it. Null if it is no puzzle that can be marked. */
function playableId(id: string): string | null {
  try {
    const [rows, cols] = numbersOfId(id).numbers;
    const board = rows * cols <= MOST_SQUARES ? boardFromId(id) : null;
    return board && (board.knight || kindOf(board) === "grid") ? puzzleId(board) : null;
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** A link in a sentence takes along the brackets and stops that follow it. Commas may be its own. */
function withoutPunctuation(query: string): string {
  const last = query.slice(query.lastIndexOf("&") + 1);
  const stray = /^(?:name|title)=/.test(last) ? /\].*|(?<!\(.{0,200})\).*|[.,;:!?']{1,9}$/ : /[^\w=%,.].*|\.{1,9}$/;
  return query.slice(0, -last.length) + last.replace(stray, "");
}

function readLink(link: string, readId: (id: string) => string | null): HandIn | Omit<Damaged, "line"> {
  const [, list, query] = /^([^?]*?)\/?(?:\?|$)(.*)/s.exec(link) ?? [];
  const fields = fieldsOf(withoutPunctuation(query));
  const name = plainTitle(fields.get("name") ?? "");
  const version = fields.get("v");
  const time = /^\d{10}/.exec(fields.get("time") ?? "")?.[0];
  if (Number(version) > Number(VERSION)) return { damage: "version", name };
  if (!fields.has("moves") || (version && !time)) return { damage: "cut", name };
  if (name === "" || name.includes("\ufffd")) return { damage: "name", name };

  const ids = list.split(/,|%2C/i).map(readId);
  if (!ids.every((id) => id !== null)) return { damage: "puzzle", name };
  const entries = (field: string): string[] => fields.get(field)?.toLowerCase().split(",") ?? [];
  /** The field's entries, if it has one that fits for each puzzle. */
  const each = (field: string, form: RegExp): string[] | undefined => {
    const all = entries(field);
    const fits = all.every((entry, at) => (at < ids.length ? form.test(entry) : entry === ""));
    return fits && all.length >= ids.length ? all.slice(0, ids.length) : undefined;
  };
  const moves = each("moves", ANSWER);
  if (!moves) return { damage: entries("moves").length < ids.length ? "cut" : "moves", name };
  return {
    name,
    ids,
    moves,
    tried: each("tried", ANSWER),
    hints: each("hints", /^\d{0,6}$/)?.map(Number),
    title: plainTitle(fields.get("title") ?? "") || undefined,
    time: time === undefined ? undefined : Number(time),
  };
}
