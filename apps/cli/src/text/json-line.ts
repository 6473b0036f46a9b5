/** One line of JSON. JSON.stringify alone would let through some characters that command a terminal. */
export function jsonLine(value: unknown): string {
  const asEscape = (character: string): string => `\\u00${character.charCodeAt(0).toString(16)}`;
  return `${JSON.stringify(value).replace(/[\x7f-\x9f]/g, asEscape)}\n`;
}
