import type { Progress, Rules, Size, Square, Transform, Turn } from "@knight/core";
import type { Entry, Findings, Question } from "../questions/questions.js";
import type { DrawnKind, Tool } from "./drawing.js";
import type { Mode, Overlay, Tone } from "./model.js";
import type { Order } from "./set.js";

type Named<Type extends string, Fields = unknown> = { readonly type: Type } & Readonly<Fields>;

type GeneralAction =
  | Named<"enter", { mode: Mode }>
  | Named<"move-cursor", { by: Square }>
  | Named<"say", { text: string; tone?: Tone }>
  | Named<"dismiss">;

/** `load` can be undone; `open` starts afresh. */
type SetAction =
  | Named<"load" | "open", { entries: readonly Entry[]; at?: number }>
  | Named<"go-to", { at: number }>
  | Named<"add-board", { entry?: Entry }>
  | Named<"add-boards", { entries: readonly Entry[] }>
  | Named<"order", Order>
  | Named<"previous" | "next" | "remove-board">;

/** An optional `square` defaults to the cursor, here and in `move`. */
type EditAction =
  | Named<"paint" | "begin-stroke", { tool: Tool; square?: Square }>
  | Named<"extend-stroke", { square: Square }>
  | Named<"set-kind", { kind: DrawnKind }>
  | Named<"set-title", { title: string }>
  | Named<"resize", { size: Size }>
  | Named<"transform", { how: Transform }>
  | Named<"toggle-overlay", { overlay: Overlay }>
  | Named<"end-stroke" | "fill" | "clear" | "undo" | "redo" | "toggle-safe" | "toggle-answer" | "toggle-count-all">;

/** For a puzzle in Play, and for a tour by hand. */
type PlayAction =
  | Named<"move", { square?: Square }>
  | Named<"replay", { played: readonly Turn[] }>
  | Named<"take-back" | "restart" | "hint" | "toggle-moves" | "claim-impossible">;

/** For a grid in Play. `turn-pen` goes to the next missing number above or below. */
type FillAction =
  | Named<"rub-out", { square?: Square }>
  | Named<"take-pen", { number: number }>
  | Named<"turn-pen", { by: 1 | -1 }>
  | Named<"reverse-pen">;

type WatchAction =
  | Named<"step" | "change-speed", { by: number }>
  | Named<"seek", { step: number }>
  | Named<"toggle-running" | "toggle-recursion">;

type TourAction =
  | Named<"set-rules", { rules: Rules }>
  | Named<"set-tour-kind", { kind: number }>
  | Named<"set-start", { square: Square | null }>
  | Named<"another-tour" | "toggle-shape" | "toggle-by-hand" | "toggle-tour-count">;

export type UserAction = GeneralAction | SetAction | EditAction | PlayAction | FillAction | WatchAction | TourAction;

/** What a `Driver` sends. */
export type DriverAction =
  | Named<"answer", { question: Question; findings: Findings }>
  | Named<"progress", { question: Question; progress: Progress }>
  | Named<"tick">;

export type Action = UserAction | DriverAction;
