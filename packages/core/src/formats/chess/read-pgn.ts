import { type Board, squareCount } from "../../board/board.js";
import { type Size, type Square, sizeName, squareName } from "../../board/square.js";
import { movePieces } from "../../board/transform.js";
import { MAX_DEPTH } from "../limits.js";
import { type Address, fileIndex, locate, squareAt } from "../list/listing.js";
import { sizeFrom } from "../list/square-text.js";
import { type Context, expectAgreedSize, isLoneKnight, type Reading } from "../reading.js";
import { measurePlacement } from "./read-fen.js";

const TAG = /\[ {0,9}(?<name>\w{1,40}) {1,9}"(?<value>.{0,1000}?)(?<!(?<!\\)\\)" {0,9}\]/;
/** Move numbers, null moves, annotations, results and comments to the end of the line. */
const SKIPPED = /--|Z0|@@@@|null\b|1-0|0-1|1\/2-1\/2|\*|\d+\.*|\.+|\$\d+|[!?]+|[;%].*/;
const MOVE = /(?<piece>[KQRBN♔-♞])?[a-h]?[1-8]?[x:-]?(?<file>[a-z])(?<rank>\d{1,2})(?:=[QRBN])?[+#]?/;
const TOKEN = new RegExp(`${TAG.source}|${SKIPPED.source}|\\{[^}]*\\}?|${MOVE.source}|(?<other>\\S)`, "gi");
const ARROW = /(?<=(?:%cal |,)\s{0,3}[GRYB])(?:[a-h][1-8]){2}/g;

/** Highlighted squares, or a tag that is nothing but squares. */
const TARGETS = /\[%csl |\[(?!event|chaptername)\w{1,40} "(?:[a-z]\d{1,2}[ ,]{0,3}){1,64}"/i;

interface Game {
  readonly at: number;
  end: number;
  readonly tags: Map<string, { readonly value: string; readonly at: number }>;
  /** Where the knight's moves land. */
  readonly moves: Address[];
  /** The `[%cal]` arrows, each as `a1c2`. */
  readonly arrows: string[];
}

/** Where the first tag stands, if the text is PGN. */
export function findPgn(text: string): number | null {
  return /^[ \t]{0,80}\[ {0,9}[a-z]\w{1,40} {1,9}".*" {0,9}\]/im.exec(text)?.index ?? null;
}

export function readPgn(from: number, context: Context): Reading[] {
  const { source } = context;
  const games: Game[] = [];
  let [depth, hasMovetext] = [0, false];
  for (const { 0: token, index, groups = {} } of source.text.slice(from).split("```", 1)[0].matchAll(TOKEN)) {
    const [at, name, { value, piece = "", file, rank, other }] = [from + index, groups.name?.toLowerCase(), groups];
    if (games.length === 0 || (name && (hasMovetext || games[games.length - 1].tags.has(name))))
      games.push({ at, end: at, tags: new Map(), moves: [], arrows: [] });
    if (depth > MAX_DEPTH) throw source.fault("too-large", at, (say) => say.tooDeep({ isGame: true, most: MAX_DEPTH }));
    context.budget.spend(20);
    const game = games[games.length - 1];
    [game.end, hasMovetext] = [at + token.length, !name];
    if (name) game.tags.set(name, { value, at: at + token.indexOf('"') + 1 });
    else if (token[0] === "{" && !token.endsWith("}"))
      throw source.fault("syntax", at, (say) => say.unclosed({ what: "comment" }));
    else if (token[0] === "{") for (const [arrow] of token.matchAll(ARROW)) game.arrows.push(arrow);
    else if (token === "(" || depth > 0) depth += Number(token === "(") - Number(token === ")");
    else if (other) throw source.expected(at, (say) => say.aMove());
    else if (/[N♘♞]/i.test(piece)) game.moves.push({ at, rank: Number(rank), col: fileIndex(file) });
    else if (file && !/[K♔♚]/i.test(piece)) throw source.fault("invalid", at, (say) => say.otherMover({ move: token }));
  }
  if (depth > 0)
    throw source.fault("syntax", games[games.length - 1].end, (say) => say.unclosed({ what: "variation" }));
  // Where some games say that they are routes, the others are not.
  const areTagged = games.some(({ tags }) => tags.has("route"));
  return games.map((game) => readGame(game, areTagged ? { ...context, isRoute: game.tags.has("route") } : context));
}

function readGame(game: Game, context: Context): Reading {
  const { at, end, tags } = game;
  const fen = tags.get("fen");
  if (!fen) throw context.source.fault("syntax", at, (say) => say.noPosition());
  const whole = measurePlacement(fen.value.trim().split(" ")[0], fen.at, context)();
  const sizeTag = tags.get("boardsize");
  const size = (sizeTag && sizeFrom(sizeTag.value)) ?? { rows: whole.rows, cols: whole.cols };
  expectAgreedSize(size, fen.at, context);
  const board = sizeTag ? bottomLeft(whole, size, sizeTag.at, context) : whole;

  const moves =
    game.moves.length > 0 ? game.moves.map((move) => squareAt(move, size, context)) : followArrows(game.arrows, board);
  const path = board.knight && (moves.length > 0 || tags.has("boardid")) ? [board.knight, ...moves] : undefined;
  const [title, setTitle] = ["event", "studyname"].map((name) => {
    const tag = tags.get(name);
    return tag && textOfTag(name, context.source.originalLine(tag.at));
  });
  const beside =
    isLoneKnight({ size, board, path }) && !tags.has("route") && TARGETS.exec(context.source.text.slice(at, end));
  if (beside) {
    throw context.source.fault("ambiguous", at + beside.index, (say) => say.pawnsBesideGame());
  }
  // A knight that moves over an empty board makes a tour.
  const isTour = path !== undefined && squareCount(board) === 1 && !context.isRoute;
  return { form: "pgn", at, end, size, board: isTour ? undefined : board, path, title, setTitle };
}

function textOfTag(name: string, line: string): string | undefined {
  const value = TAG.exec(line.slice(line.search(new RegExp(String.raw`\[ {0,9}${name}`, "i"))))?.groups?.value;
  return value === "?" ? undefined : value?.replace(/\\(.)/g, "$1");
}

/** A board smaller than a chessboard is written in its corner, where the squares keep their names. */
function bottomLeft(whole: Board, size: Size, at: number, { source }: Context): Board {
  if (size.rows > whole.rows || size.cols > whole.cols) {
    throw source.fault("conflict", at, (say) => say.misfitPosition({ isSmaller: true, size: sizeName(size) }));
  }
  const shift = ([row, col]: Square): Square => {
    if (row >= whole.rows - size.rows && col < size.cols) return [row - whole.rows + size.rows, col];
    throw source.fault("conflict", at, (say) => say.misfitPosition({ isSmaller: false, size: sizeName(size) }));
  };
  return movePieces(whole, size, shift);
}

/** The arrows' heads, for as long as each begins where the one before ended. */
function followArrows(arrows: readonly string[], board: Board): Square[] {
  const heads: Square[] = [];
  for (const arrow of arrows) {
    const last = heads.at(-1) ?? board.knight;
    const head = locate({ at: 0, rank: Number(arrow[3]), col: fileIndex(arrow[2]) }, board);
    if (!last || !arrow.startsWith(squareName(last, board)) || typeof head === "function") break;
    heads.push(head);
  }
  return heads;
}
