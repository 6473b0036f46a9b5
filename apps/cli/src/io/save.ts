import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { runInNewContext } from "node:vm";
import { type Chunk, writeChunk } from "./descriptor.js";
import { errorCode, explained } from "./system-error.js";

/** A whole file, or its pieces in order. */
export type Content = Chunk | Iterable<Chunk>;

export const isChunk = (content: Content): content is Chunk =>
  typeof content === "string" || content instanceof Uint8Array;

/** A file being written. Until `commit`, whatever was at its path is untouched. */
interface Draft {
  write(chunk: Chunk): void;
  commit(): void;
  /** Does nothing after `commit`. */
  discard(): void;
}

function openDraft(path: string): Draft {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing) accessSync(path, constants.W_OK);
  // A device or a pipe cannot be replaced, only written to. A link stays a link.
  const inPlace = existing !== undefined && !existing.isFile();
  const target = existing?.isFile() ? realpathSync(path) : path;
  const name = `.${basename(target).slice(0, 40)}.${Math.random().toString(36).slice(2)}.tmp`;
  const temporary = inPlace ? null : join(dirname(target), name);
  const descriptor = temporary ? openSync(temporary, "wx") : openSync(target, "w");
  let open = true;
  const close = (): void => {
    if (!open) return;
    open = false;
    closeSync(descriptor);
  };
  if (temporary && existing) fchmodSync(descriptor, existing.mode);

  return {
    write: (chunk) => writeChunk(descriptor, chunk),
    commit() {
      if (temporary) fsyncSync(descriptor);
      close();
      if (temporary) renameSync(temporary, target);
    },
    discard() {
      close();
      if (temporary) rmSync(temporary, { force: true });
    },
  };
}

/** Finds the usual reasons for a save to fail, before there is any work to lose. */
export function expectWritable(path: string): void {
  try {
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw explained(error, `write ${path}`);
  }
}

function abandon(draft: Draft | undefined): void {
  draft?.discard();
  process.kill(process.pid, "SIGINT");
}

/** Replaces a file atomically: after a failure or Ctrl-C it is as it was. A refusal is an InputError that says why. */
export function saveFile(path: string, content: Content): void {
  let draft: Draft | undefined;
  try {
    draft = openDraft(path);
    const { write } = draft;
    if (isChunk(content)) {
      write(content);
    } else {
      const writeAll = (): void => {
        for (const chunk of content) write(chunk);
      };
      // A signal handler would not run until the loop had ended.
      runInNewContext("writeAll()", { writeAll }, { breakOnSigint: true });
    }
    draft.commit();
  } catch (error) {
    if (errorCode(error) === "ERR_SCRIPT_EXECUTION_INTERRUPTED") abandon(draft);
    throw explained(error, `write ${path}`);
  } finally {
    draft?.discard();
  }
}

/** `saveFile`, for pieces that arrive from other threads. */
export async function saveStream(path: string, chunks: AsyncIterable<Chunk>): Promise<void> {
  let draft: Draft | undefined;
  const interrupt = (): void => abandon(draft);
  process.once("SIGINT", interrupt);
  try {
    draft = openDraft(path);
    for await (const chunk of chunks) draft.write(chunk);
    draft.commit();
  } catch (error) {
    throw explained(error, `write ${path}`);
  } finally {
    process.off("SIGINT", interrupt);
    draft?.discard();
  }
}
