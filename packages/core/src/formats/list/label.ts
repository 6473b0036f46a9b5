import { matchAt } from "../source.js";

/** The words that introduce a value, by what they introduce. */
const NAMES = {
  knight: String.raw`(?:white |black )?knights?(?:[_ ]?(?:pos|position|square|idx|index|start))?\d?|k_idx\d?|start|[kn♘♞]`,
  pawns: String.raw`(?:white |black )?pawns?(?:[_ ]?(?:pos|positions|squares|idxs|set))?\d?|p_idxs?\d?|[p♙♟]`,
  stranger: "(?:white |black )?(?:king|queen|rook|bishop)s?",
  pieces: "white|black|pieces",
  path: "path|tour|moves|captures|solution|route",
  size: "(?:board[_ ]?)?size",
  board: "board",
  rows: "rows|height",
  cols: "cols|columns|width",
  call: String.raw`solve?able(?=\()`,
} as const;
type Role = keyof typeof NAMES;

const NAME = Object.entries(NAMES)
  .map(([role, words]) => `(?<${role}>${words})`)
  .join("|");
/** A closing quote, a count as in `Pawns (4):`, or a Python type. */
const SUFFIX = String.raw`["'*]{0,2}(?: ?\(\d{1,7}\)(?= ?:))?(?:: {0,3}[\w\[\], ]{1,40}(?==))?`;
const LINK = String.raw`[ \t]{0,40}(?:(?<sign>[:=](?!=))\*{0,2}|[,;]|- )?(?: {0,3}(?:is|are)\b)?(?: {0,3}(?:on|at)\b)?`;
const LABEL = String.raw`(?<![\w\xc0-\xff])(?:${NAME})(?![\w\xc0-\xff])${SUFFIX}${LINK}`;

/** What may follow a list on its line. */
export const AFTER_LIST = String.raw`${LABEL}|\w+ ?=|==|is |the |an? (?=[kpwb])|\d+ ?x ?\d+|on an? `;

export interface Label {
  readonly role: Role;
  readonly name: string;
  /** A colon, an equals sign, or nothing as in "knight on a1". */
  readonly sign: string;
  readonly at: number;
  readonly end: number;
}

/** Finds labels one after another, each from wherever the caller has read to. */
export function labelFinder(text: string): (from: number) => Label | null {
  const pattern = new RegExp(LABEL, "gi");
  const roles = Object.keys(NAMES).filter((key): key is Role => key in NAMES);
  return (from) => {
    const match = matchAt(pattern, text, from);
    const groups = match?.groups ?? {};
    const role = roles.find((candidate) => groups[candidate]);
    if (!match || !role) return null;
    return { role, name: groups[role], sign: groups.sign ?? "", at: match.index, end: pattern.lastIndex };
  };
}
