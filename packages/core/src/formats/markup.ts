import { blanks } from "./source.js";

const TAGS = /<\/?(?:pre|code|tt)(?: [^<>\n]{0,200})?>|<br ?\/?>|<!--|(?<=\s)-->(?=\s*$)|\[\/?(?:fen|code)\]/gi;
const BOLD = /\*\*(\d{1,9}|[knp])\*\*/gi;
const BLOCK_COMMENT = /^[ \t]{0,80}\/\*[\s\S]*?(?:\*\/|(?![\s\S]))/gm;

/** Blanks what wraps a board in a web page or a program, and keeps everything else where it was. */
export function withoutMarkup(text: string): string {
  return text.replace(TAGS, blanks).replace(BOLD, "  $1  ").replace(BLOCK_COMMENT, withoutCommentMarks);
}

/** A star is the comment's margin only if every line has one: a shape may be drawn with stars. */
function withoutCommentMarks(comment: string): string {
  const hasMargin = !/\n(?![ \t]*\*)/.test(comment);
  const inside = comment.replace(/\/\*+/, blanks).replace(/\*{1,80}\/$/, blanks);
  return hasMargin ? inside.replace(/(\n[ \t]*)\*/g, "$1 ") : inside;
}
