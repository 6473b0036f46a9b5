export type { Operations } from "./expose.js";
export { Pool, type PoolOptions, type RunOptions } from "./pool.js";
export { QueueFullError } from "./seats.js";
