// Progress is kept puzzle by puzzle, so a puzzle is solved in every set.

import type { Turn } from "@knight/core";
import { answerOf, gameAfter, IMPOSSIBLE } from "@knight/core/internal";
import { createModel, type Entry, idOf, type Model, type Result, reduce, resultOf } from "@knight/editor";
import type { Dispatch } from "../../engine/session.js";
import { useModel } from "../../engine/use-model.js";
import { asCount, asFields, asFlag, asList, asOneOf, asRecord, asText } from "../../platform/shapes.js";
import { player, usePlayerId } from "../../players/players.js";
import { wantsLegalMoves } from "../common/moves.js";

/** A puzzle that is played `again` has a record of its own, so that practice changes nothing that is handed in. */
export type Book = "puzzle" | "again";

interface Standing extends Result, Pick<Model["play"], "played" | "claimsImpossible"> {}

/** With what is no longer on the board. */
export interface Progress extends Standing {
  /** The answer that earned the status, as a hand-in writes it. */
  readonly answer?: string;
  /** The longest line that was taken back before it was solved. */
  readonly tried?: readonly Turn[];
}

function asTurns(stored: unknown): Turn[] {
  return asList(stored)
    .map(asList)
    .map((parts) => parts.map(asCount))
    .map(([row, col, number]) => (number === undefined ? [asCount(row), asCount(col)] : [row, col, number]));
}

export function asProgress(stored: unknown): Progress {
  const fields = asFields(stored);
  return {
    status: asOneOf(fields.status, ["started", "solved-long", "solved"] as const),
    hints: asCount(fields.hints),
    hintsSeen: asRecord(fields.hintsSeen ?? {}, asCount),
    takeBacks: asCount(fields.takeBacks),
    sawAnswer: asFlag(fields.sawAnswer),
    played: asTurns(fields.played),
    claimsImpossible: asFlag(fields.claimsImpossible),
    answer: fields.answer === undefined ? undefined : asText(fields.answer),
    tried: fields.tried === undefined ? undefined : asTurns(fields.tried),
  };
}

export const recordName = ({ board }: Entry, book: Book = "puzzle"): string => `${book}:${idOf(board)}`;

export const progressOf = (entry: Entry, book?: Book): Progress | undefined =>
  player.load(recordName(entry, book), asProgress);

/** The first puzzle that is not solved, or else the first. */
export const firstOpen = (entries: readonly Entry[], book?: Book): number =>
  Math.max(
    0,
    entries.findIndex((entry) => progressOf(entry, book)?.status !== "solved"),
  );

/** Until the next move, the answer is still on the board. The first release kept no other. */
function answerIn({ board }: Entry, { status, answer, played, claimsImpossible }: Progress): string | undefined {
  if (answer !== undefined || status === "started") return answer;
  if (status === "solved" && claimsImpossible) return IMPOSSIBLE;
  return gameAfter(board, played).status === "solved" ? answerOf(played, board) : undefined;
}

function succeeding(entry: Entry, before: Progress | undefined, now: Standing): Progress {
  if (!before) return now;
  const { status, played, tried } = before;
  const isTakenBack = status !== "solved" && played.length > Math.max(now.played.length, tried?.length ?? 0);
  const answer = status === now.status ? answerIn(entry, before) : undefined;
  return { ...now, answer, tried: isTakenBack ? played : tried };
}

interface Work {
  readonly moves: string;
  readonly tried: string;
  readonly hints: number;
  /** It was solved and then restarted, under the first release. */
  readonly isUnkept: boolean;
}

/** What there is to hand in. */
export function workOn(entry: Entry): Work {
  const progress = progressOf(entry);
  if (!progress) return { moves: "", tried: "", hints: 0, isUnkept: false };
  const answer = answerIn(entry, progress);
  const tried = answerOf(progress.tried ?? [], entry.board);
  const moves = answer ?? (answerOf(progress.played, entry.board) || tried);
  const isUnkept = progress.status === "solved" && answer === undefined;
  return { moves, tried: tried === moves ? "" : tried, hints: progress.hints, isUnkept };
}

interface GameOptions {
  readonly showsLevel?: boolean;
  readonly book?: Book;
}

/** A puzzle of a set, as it was left. */
function resume(entries: readonly Entry[], at: number, { showsLevel, book }: GameOptions): Model {
  const results: Record<string, Progress> = {};
  for (const entry of entries) {
    const progress = progressOf(entry, book);
    if (progress) results[idOf(entry.board)] = progress;
  }
  const fresh = createModel({ mode: "play", entries, at, results, showsLevel, showsMoves: wantsLegalMoves() });
  const kept = results[idOf(fresh.board)];
  if (!kept) return fresh;
  const model = reduce(fresh, { type: "replay", played: kept.played });
  return kept.claimsImpossible ? reduce(model, { type: "claim-impossible" }) : model;
}

function standingIn(model: Model): Standing | undefined {
  const result = resultOf(model, model.board);
  const { played, claimsImpossible } = model.play;
  return result && { ...result, played, claimsImpossible };
}

/** A puzzle of a set being played. Every move is kept on the device. */
export function useGame(entries: readonly Entry[], at: number, options: GameOptions = {}): readonly [Model, Dispatch] {
  const names = entries.map((entry) => recordName(entry, options.book));
  const open = (): Model => resume(entries, at, options);
  return useModel(`${usePlayerId()} ${names} ${at}`, open, {
    stored: () => names.map(player.text).join(),
    reopen: open,
    partOf: standingIn,
    save: (now) => player.save(names[at], succeeding(entries[at], progressOf(entries[at], options.book), now)),
  });
}
