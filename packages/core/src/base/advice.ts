/** A dot that stands alone, or before an equals sign, is a mark on a board and ends nothing. */
const LATER_SENTENCE = /(?<=\S[.।]) .*?\S[.।?](?= |$)/gm;

/** An error's message for a front end that lacks these options, and so must not advise setting them. */
export function withoutAdviceOn(options: readonly string[], message: string): string {
  const named = `\`(?:${options.join("|")})\``;
  return message
    .replace(new RegExp(`, or [^.,]*${named}[^.,]*`, "g"), "")
    .replace(LATER_SENTENCE, (sentence) => (new RegExp(named).test(sentence) ? "" : sentence));
}
