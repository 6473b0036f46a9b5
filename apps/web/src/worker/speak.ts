import { type Language, loadLanguage } from "@knight/core";
import { loadFirstWords } from "@knight/core/internal";
import { speakIn } from "@knight/editor/say";

export { isComplaint, messageOf } from "../platform/failure.js";

export async function speak(lang: Language, task: string): Promise<void> {
  // Play asks only for answers, and those read and write no file.
  await (task === "answer" ? loadFirstWords : loadLanguage)(lang);
  speakIn(lang);
}
