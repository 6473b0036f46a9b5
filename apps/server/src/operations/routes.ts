// Route puzzles: the fewest moves, a hint, and a pupil's route judged.

import { type Board, checkRoute, route, routeHint, squareCount } from "@knight/core";
import { asRouteBoard, ROUTE_RULES, rulesIn } from "@knight/core/internal";
import { z } from "zod";
import type { Context } from "../work/context.js";
import { required, theGiven } from "../work/validate.js";
import { routeSolved, squares, unknown, unsolvable } from "./answers.js";
import { boardFields, lang, notation, pictureFields, readBoard } from "./fields.js";
import { FIGURE_FORMATS } from "./formats.js";
import { defineOperation } from "./operation.js";
import { showVerdict } from "./paths.js";
import { playedFields, readPlayed, routeHints, showHint, slip } from "./puzzles.js";
import { ruleFields } from "./rules.js";

const EXAMPLE = { knight: "a1", pawns: ["d4", "g4"], blocked: ["b3"] };
const message = z.string();

const routeFields = { ...boardFields, ...ruleFields(ROUTE_RULES) };

function readRoute(input: z.output<z.ZodObject<typeof routeFields>>, context: Context): Board {
  const board = readBoard({ ...input, kind: "route" }, context);
  context.admitAnswer(squareCount(board), "board");
  return asRouteBoard(board, rulesIn(input, board, ROUTE_RULES));
}

export const routeOperation = defineOperation({
  summary: "Capture every pawn in the fewest moves, quiet ones allowed",
  description: "At a limit it answers with the best route found: see `optimal` and `atLeast`.",
  formats: FIGURE_FORMATS,
  textField: "board",
  inline: true,
  input: z.strictObject({ ...routeFields, ...pictureFields, lang }),
  output: z.union([routeSolved, unsolvable, unknown]),
  example: { board: EXAMPLE },
  run(input, context) {
    const board = readRoute(input, context);
    const answer = route(board, { ...context.limits, notation: input.notation, lang: input.lang });
    if (answer.status === "solved") {
      context.admitAnswer(answer.path.length, "board");
      if (!answer.optimal) context.notes.push(`Not proved shortest. No route has fewer than ${answer.atLeast} moves.`);
    }
    const show = showVerdict(answer, board, input, context);
    // A bare list of moves would lose the puzzle.
    return { answer, show: (format) => show?.(format === "text" && answer.status === "solved" ? "diagram" : format) };
  },
});

export const routeHintOperation = defineOperation({
  summary: "Give the next move of a shortest route, or the first that lost time",
  formats: ["json", "text"],
  textField: "board",
  inline: true,
  input: z.strictObject({ ...routeFields, ...playedFields, notation, lang }),
  output: z.union([...routeHints, z.object({ status: z.literal("finished"), message }), unsolvable, unknown]),
  example: { board: EXAMPLE, played: ["c2"] },
  run(input, context) {
    const board = readRoute(input, context);
    const answer = routeHint(board, {
      ...context.limits,
      played: readPlayed(input, board),
      notation: input.notation,
      lang: input.lang,
    });
    return { answer, show: showHint(answer) };
  },
});

export const routeCheckOperation = defineOperation({
  summary: "Check a route, and say how far it is from the shortest",
  formats: ["json", "text"],
  textField: "board",
  inline: true,
  input: z.strictObject({ ...routeFields, ...playedFields, notation, lang }),
  output: z.union([
    z.object({
      status: z.literal("checked"),
      valid: z.boolean(),
      moves: z.int(),
      path: squares,
      fault: z
        .object({
          kind: z.enum(["not-a-move", "blocked", "guarded", "unsafe", "unfinished"]),
          step: z.int(),
          squares,
          message,
        })
        .optional(),
      best: routeSolved.optional(),
      extra: z.int().optional(),
      slip: z.object(slip).optional(),
      message,
    }),
    unknown,
  ]),
  example: { board: EXAMPLE, path: ["c2", "d4", "f5", "e3", "g4"] },
  run(input, context) {
    if (!theGiven(input, ["played", "path"])) throw required("path");
    const board = readRoute(input, context);
    const answer = checkRoute(board, readPlayed(input, board), {
      ...context.limits,
      notation: input.notation,
      lang: input.lang,
    });
    return answer.status === "unknown" ? { answer } : { answer, show: () => `${answer.message}\n` };
  },
});
