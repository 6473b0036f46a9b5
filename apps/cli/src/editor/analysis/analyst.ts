import type { Pool } from "@knight/threads";
import type { EditorOperations } from "../editor-worker.js";
import type { Findings, Question } from "./questions.js";

/** How long cancelled work may hold up the next question before its thread is replaced. */
const GRACE_MS = 300;

/** Answers questions on one thread of low priority, which starts at the first of them or at `warmUp`. */
export class Analyst {
  private readonly workerFile: URL;
  private pool: Promise<Pool<EditorOperations>> | undefined;

  constructor(workerFile: URL) {
    this.workerFile = workerFile;
  }

  warmUp(): Promise<Pool<EditorOperations>> {
    const options = { threads: 1, background: true, graceMs: GRACE_MS };
    this.pool ??= import("@knight/threads").then(({ Pool }) => new Pool<EditorOperations>(this.workerFile, options));
    return this.pool;
  }

  /** Whatever goes wrong over there is only a finding here: it must not cost the user the board. */
  async ask(question: Question, signal: AbortSignal): Promise<Findings> {
    try {
      return await (await this.warmUp()).run("answer", question, { signal });
    } catch (error) {
      return { failure: error instanceof Error ? error.message : String(error) };
    }
  }

  async close(): Promise<void> {
    await (await this.pool)?.close();
  }
}
