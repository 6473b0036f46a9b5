export { routeMaker as maker } from "@knight/core/internal";
