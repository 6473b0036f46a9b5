export { type CheckOptions, check, type Report } from "./check.js";
export type { Classification } from "./classify.js";
export { type CompleteOptions, type Completion, complete } from "./complete/complete.js";
export { describeReport } from "./describe.js";
export type { Fault } from "./faults.js";
