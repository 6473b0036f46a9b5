export { gradedMaker as maker } from "@knight/core/internal";
