import { GaveUpError, InputError } from "@knight/core";
import { ALL_RULES, grouped, pieceIn, withOwnRules } from "@knight/core/internal";
import { z } from "zod";
import { countLimit } from "../operations/census.js";
import { board, listOf, notation, readBoard, readFields, seed } from "../operations/fields.js";
import { OPERATIONS } from "../operations/index.js";
import { limitFields, withoutNulls } from "../operations/operation.js";
import { ruleFields } from "../operations/rules.js";
import { problemOf } from "../problem.js";
import { Context } from "../work/context.js";
import { isFields } from "../work/payload.js";
import { validate } from "../work/validate.js";
import { type JobKind, ranges } from "./kind.js";

const BOARD_TIMEOUT_MS = 60_000;
/** With more boards than this that cannot be read, it is the batch that is wrong. */
const MOST_UNREADABLE = 10_000;

export const BATCH_OPERATIONS = ["solve", "count", "grade", "route"] as const;
export const batchId = z.union([z.string(), z.number()]).optional();

const rules = ruleFields(ALL_RULES);
const entry = z.strictObject({ id: batchId, board, ...rules, rules: z.strictObject(rules).optional() });
const bare = z.string().transform((text): z.output<typeof entry> => ({ board: text }));

const item = z.union([entry, bare], "expected text or {id, board}");
const tidied = (sent: unknown): unknown => (isFields(sent) ? withoutNulls(sent, entry.shape) : sent);

const batch = z.strictObject({
  operation: z.enum(BATCH_OPERATIONS).default("solve").describe("What to do with each board."),
  boards: listOf(item),
  ...readFields,
  ...rules,
  seed,
  notation,
  limit: countLimit,
  ...limitFields,
  timeoutMs: limitFields.timeoutMs.describe(`For each board. Default: ${BOARD_TIMEOUT_MS}.`),
});

/** One operation on many boards. The result has an answer for each, with its id, in order. */
export const batchJob: JobKind = {
  input: batch,

  split(sent, occasion) {
    const fields = withoutNulls(sent, batch.shape);
    // The boards are checked one by one at first, so that a vast list of bad ones is refused early.
    const given: unknown[] = Array.isArray(fields.boards) ? fields.boards.map(tidied) : [];
    const { boards: _, ...shared } = validate(batch, given.length > 0 ? { ...fields, boards: [] } : fields);
    const { operation, ...options } = shared;
    if (given.length === 0) throw new InputError("empty", "`boards` has no board.", { field: "boards" });
    OPERATIONS[operation].read({ ...options, board: "" });
    pieceIn(options);

    const context = new Context(occasion, options);
    let [squares, unreadable] = [0, 0];
    for (const written of given) {
      const own = item.safeParse(written).data;
      if (own === undefined) break;
      context.expectWanted();
      try {
        const { rows, cols } = readBoard({ ...options, ...own.rules, ...own }, context);
        squares += rows * cols;
      } catch (error) {
        // A bad board gets its error when its turn comes.
        if (!(error instanceof InputError || (error instanceof GaveUpError && error.limit === "time"))) throw error;
        if (++unreadable > MOST_UNREADABLE) {
          const message = `Over ${grouped(MOST_UNREADABLE)} of \`boards\` are unreadable. The last: ${error.message}`;
          throw new InputError("too-large", message, { field: "boards" });
        }
      }
      context.admitAnswer(squares, "boards");
    }
    const { boards } = validate(batch, { ...fields, boards: given });
    const rounded = boards.findIndex(({ id }) => typeof id === "number" && Math.abs(id) > Number.MAX_SAFE_INTEGER);
    if (rounded >= 0) {
      const field = `boards[${rounded}].id`;
      throw new InputError("invalid", `\`${field}\` is too long a number to keep exactly. Send it as text.`, { field });
    }
    return {
      parts: ranges(boards.length).map(({ from, to }) => ({ ...shared, boards: boards.slice(from, to) })),
      merge: {},
    };
  },

  part(fields, occasion) {
    const { operation, boards, timeoutMs = BOARD_TIMEOUT_MS, ...options } = validate(batch, fields);
    const deadline = occasion.since + occasion.caps.maxTimeoutMs;
    return boards.map(({ id, board, rules: together = {}, ...own }) => {
      const since = Date.now();
      const limits = { timeoutMs: Math.max(0, Math.min(timeoutMs, deadline - since)), memoryMb: options.memoryMb };
      try {
        const { run } = OPERATIONS[operation].read({
          ...options,
          ...withOwnRules(options, withOwnRules(together, own)),
          board,
        });
        return { id, ...run(new Context({ ...occasion, since }, limits)).answer };
      } catch (error) {
        return { id, status: "error", error: problemOf(error) };
      }
    });
  },

  merge: (_fields, results) => results.flat(),
};
