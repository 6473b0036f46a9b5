export { grade } from "@knight/core";
