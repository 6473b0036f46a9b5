export { type CheckOptions, check, type Report } from "./check.js";
export type { Classification } from "./classify.js";
export { describeReport } from "./describe.js";
export type { Fault } from "./faults.js";
