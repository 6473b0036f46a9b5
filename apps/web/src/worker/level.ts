export { levelOf } from "@knight/editor/answer";
