import { GaveUpError } from "@knight/core";

/** Thrown by `Pool.run` when `maxWaiting` tasks are waiting already. */
export class QueueFullError extends Error {
  override readonly name = "QueueFullError";

  constructor() {
    super("Too much work is waiting for a thread.");
  }
}

/** Numbered seats, handed out in the order of asking. Nobody waits while a seat is free. */
export class Seats {
  private readonly free: number[];
  private readonly queue = new Set<(seat: number) => void>();
  private readonly maxWaiting: number;

  constructor(count: number, maxWaiting: number) {
    this.free = Array.from({ length: count }, (_, seat) => seat);
    this.maxWaiting = maxWaiting;
  }

  get waiting(): number {
    return this.queue.size;
  }

  async take(signal?: AbortSignal): Promise<number> {
    const seat = this.free.pop();
    if (seat !== undefined) return seat;
    if (this.queue.size >= this.maxWaiting) throw new QueueFullError();
    return new Promise((resolve, reject) => {
      const sit = (freed: number): void => {
        signal?.removeEventListener("abort", leave);
        resolve(freed);
      };
      const leave = (): void => {
        this.queue.delete(sit);
        reject(new GaveUpError("cancelled"));
      };
      this.queue.add(sit);
      signal?.addEventListener("abort", leave, { once: true });
    });
  }

  release(seat: number): void {
    const [next] = this.queue;
    if (next === undefined) {
      this.free.push(seat);
    } else {
      this.queue.delete(next);
      next(seat);
    }
  }
}
