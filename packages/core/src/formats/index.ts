export { MAX_INPUT_LENGTH } from "./decode.js";
export { parseSize, parseSquare } from "./list/square-text.js";
export type { MarkMeaning, Marks } from "./marks.js";
export { writePacked } from "./packed.js";
export {
  type Document,
  documentJson,
  type NamedBoard,
  parseBoard,
  parseBoards,
  parseDocument,
  parseDocuments,
  parseGrid,
  parseTour,
  type ReadOptions,
} from "./parse.js";
export { READ_FORMS, type ReadForm } from "./reading.js";
export { type AnsweredPuzzle, type UnittestOptions, writeUnittest } from "./unittest.js";
export { TEXT_FORMATS, type TextFormat, type WriteOptions, write } from "./write.js";
