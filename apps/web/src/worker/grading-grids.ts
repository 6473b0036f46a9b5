export { levelWithoutSearch } from "@knight/core/internal";
