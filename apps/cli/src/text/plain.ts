// Control characters but for tab and line feed, and the marks that reverse the direction of text.
const UNSAFE = /[^\t\n -~\u00a0-\u2029\u202f-\u2065\u206a-\uffff]/g;

/** Text from outside, made safe to show: nothing in it can move the cursor or command the terminal. */
export function plain(text: string): string {
  return text.replace(UNSAFE, "\ufffd");
}
