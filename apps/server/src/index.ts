export { runWorker } from "./run-worker.js";
export { serve } from "./serve.js";
export type { Flags } from "./settings.js";
