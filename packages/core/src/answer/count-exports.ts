export { type Count, type Counted, type CountOptions, count } from "./count.js";
export { describeCount } from "./describe-count.js";
