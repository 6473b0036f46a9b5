export { gridMaker as maker } from "@knight/core/internal";
