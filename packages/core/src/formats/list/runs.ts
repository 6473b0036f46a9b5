import { pieceName } from "../marks.js";
import type { Context } from "../reading.js";
import { SQUARE_NAME, type Tokens, tokenText } from "../scan/tokens.js";
import { matchAt } from "../source.js";
import { type Address, fileIndex } from "./listing.js";

/** The words that introduce squares, by what they introduce. */
const ROLES = [
  ["knight", /^(?:knights?(?:_?(?:pos|position|square|idx|index|start))?|k_idx|start(?:s|ing)?|[kn♘♞])\d?$/],
  ["pawns", /^(?:pawns?(?:_?(?:pos|positions|squares|idxs|set))?|p_idxs?|targets|stars|[p♙♟])\d?$/],
  ["stranger", /^(?:king|queen|rook|bishop)s?$/],
  ["pieces", /^(?:white|black|pieces)$/],
  ["path", /^(?:path|tour|moves|captures|solution|route)$/],
  ["call", /^solve?able$/],
] as const;
const LINKING =
  /^(?:and|then|next|finally|to|on|at|is|are|with|the|an?|step|move|square|pos|position|idx|x|[-.*+!?#]+)$/;

const STARS = /^\*{1,3}|\*{1,3}$/g;

export interface Label {
  readonly role: (typeof ROLES)[number][0];
  readonly name: string;
  readonly at: number;
  /** A colon, an equals sign, or nothing as in "knight on a1". */
  sign: string;
}

/** Squares with nothing between them but signs, step numbers and linking words. */
export interface Run {
  readonly label: Label | undefined;
  /** Empty unless other words, or the end of a sentence, part it from the run before. */
  readonly words: string;
  /** The words before it on its own line. */
  readonly lead: string;
  /** The bracket that it opens with. That of a set is a brace. */
  readonly opener: string;
  readonly addresses: Address[];
  readonly at: number;
  end: number;
  /** Where something follows it on its line that could be a mistyped square. */
  stray?: number;
  /** Whether each square comes before its step's number, as in `{(0, 0): 1, (1, 2): 2}`. */
  isTrailed?: boolean;
}

export function notASquare(at: number, { source }: Context): Error {
  return source.expected(at, (say) => say.aSquare());
}

export function runsOf(tokens: Tokens, readsComments: boolean, context: Context): Run[] {
  const { kinds, starts, ends, text } = tokens;
  const runs: Run[] = [];
  let run: Run | undefined;
  let label: Label | undefined;
  let step: number | undefined;
  let [words, lead, opener, openedAt] = ["", "", "", 0];
  const begin = (at: number, end: number): Run => {
    const begun = { label, words, lead, opener, addresses: [], at: label?.at ?? at, end };
    runs.push(begun);
    [label, words, lead, opener] = [undefined, "", "", ""];
    return begun;
  };
  const interrupt = (at: number): void => {
    const isOpen = run?.opener && !(run.label?.role === "call" && run.opener === "(");
    if (isOpen && (run?.label?.sign || run?.label?.role === "call" || (run?.addresses.length ?? 0) > 2))
      throw notASquare(at, context);
    run = undefined;
  };
  for (let index = 0; index < kinds.length && runs.length < context.most * 1000; index++) {
    const [kind, at, end] = [kinds[index], starts[index], ends[index]];
    context.budget.spend(5);
    if (kind === "s") {
      run ??= begin(step !== undefined && kinds[index - 1] === "n" ? starts[index - 1] : at, end);
      run.addresses.push(addressOf(tokens, index, step, context));
      [run.end, step] = [end, undefined];
    } else if (kind === "c") {
      if (!readsComments || run?.opener) index = (kinds.indexOf("\n", index) + 1 || kinds.length + 1) - 2;
    } else if (kind === "\n") {
      if (isMention(run)) [run, words] = [undefined, "\n"];
      else if (run && !run.opener && run.label?.role === "knight" && run.addresses.length <= 2) run = undefined;
      if (!label?.sign || lead !== label.name) label = undefined;
      [lead, step] = [label ? lead : "", undefined];
    } else if (kind === "(") {
      if (run && (run.opener || text[at] !== "(" || kinds[index + 1] === "s")) interrupt(at);
      const isSet = text[at] === "{" || text.endsWith("set", at) || (opener === "{" && kinds[index - 1] === "(");
      [opener, openedAt] = [isSet ? "{" : text[at], at];
    } else if (kind === ")") {
      if (!run && kinds[index - 1] === "(" && (label?.sign || opener === "{")) begin(openedAt, end);
      if (run?.opener) [run.end, run] = [end, undefined];
      opener = "";
    } else if (kind === ":" || kind === "=") {
      if (kinds[index - 1] === "s" && isMention(run)) [run, words] = [undefined, kind];
      // The sign belongs to the label if no other word stands between, or only a Python type.
      if (label && (label.sign ? kind === "=" : lead.endsWith(label.name))) [label.sign, lead] = [kind, label.name];
      else if (lead && !label?.sign) [label, lead] = [kinds[index - 1] === "w" ? undefined : label, lead + kind];
    } else if (kind === "n" && run && isTrailingStep(tokens, index, run)) {
      run.addresses.push({ ...run.addresses.splice(-1)[0], step: Number(tokenText(tokens, index)) });
      [run.end, run.isTrailed] = [end, true];
    } else if (kind === "n") {
      if (opener && label?.sign && !run && kinds[index + 1] === "n") throw notASquare(openedAt, context);
      const isNumbered =
        !run || run.addresses.length < 2 || (run.addresses[0].step ?? run.addresses[1].step) !== undefined;
      if (isNumbered || /[.):]/.test(text.slice(end - 1, end + 1)))
        step = Number.parseInt(tokenText(tokens, index), 10);
      else if (run && kinds[index - 1] === "s" && kinds[index + 1] !== "w") run.stray ??= at;
      else if (kinds[index + 1] === "s") throw notASquare(at, context);
    } else {
      const word = tokenText(tokens, index).toLowerCase().replace(STARS, "") || "*";
      const role = ROLES.find(([, pattern]) => pattern.test(word))?.[0];
      const isNothing = /^(?:none|null)$/.test(word) || (word === "-" && (kinds[index + 1] ?? "\n") === "\n");
      if (isNothing && label?.sign && !run) begin(at, end);
      else if (role || !(LINKING.test(word) || /[([]/.test(text[end] ?? ""))) {
        if (run && !role && word.length < 3 && kinds[index - 1] === "s" && kinds[index + 1] !== "w" && !/\d/.test(word))
          run.stray ??= at;
        interrupt(at);
        if (label && text.slice(label.at, at).includes("\n")) [label, lead] = [undefined, ""];
        if (role) label = { role, name: word, at, sign: "" };
        [words, lead, opener] = [word, `${lead.slice(-80)} ${/^\d/.test(word) ? "time" : word}`.trim(), ""];
      }
    }
  }
  interrupt(text.trimEnd().length);
  if (label?.sign && lead === label.name && label.role === "pawns") begin(label.at, text.length);
  return runs;
}

/** A square or two in a sentence, as in "from a1 to h8", which do not run on into the list that follows. */
function isMention(run: Run | undefined): boolean {
  if (!run || run.opener || run.label?.sign || /pawns|pieces|knight/.test(run.label?.role ?? "")) return false;
  return run.addresses.length <= 2 && /\w$/.test(run.lead);
}

function isTrailingStep({ kinds, text, ends }: Tokens, index: number, { addresses, isTrailed }: Run): boolean {
  const isAfterSquare =
    /s[:=]?$/.test(kinds.slice(Math.max(index - 2, 0), index)) && addresses.at(-1)?.step === undefined;
  return (
    isAfterSquare &&
    (isTrailed ?? (addresses.length === 1 && !/[.):]/.test(text.slice(ends[index] - 1, ends[index] + 1))))
  );
}

function addressOf(tokens: Tokens, index: number, step: number | undefined, { note }: Context): Address {
  const at = tokens.starts[index];
  const name = matchAt(SQUARE_NAME, tokens.text, at);
  if (name?.[0].length === tokens.ends[index] - at) {
    const piece = name[1] && pieceName(name[1].trim().replace(/[SC]/, "N"));
    return { at, rank: Number(name[3]), col: fileIndex(name[2]), piece, step };
  }
  const [row, col] = (tokenText(tokens, index).match(/-?\d+(?:\.\d+)?/g) ?? []).map(Number);
  if (!/x/i.test(tokenText(tokens, index))) return { at, row, col, step };
  note((say) => say.readAsXy());
  return { at, row: col, col: row, step };
}
