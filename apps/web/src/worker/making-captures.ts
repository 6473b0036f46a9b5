export { captureMaker as maker } from "@knight/core/internal";
