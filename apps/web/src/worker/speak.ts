import { type Language, loadLanguage } from "@knight/core";
import { speakIn } from "@knight/editor/say";

export { isComplaint, messageOf } from "../platform/failure.js";

export async function speak(lang: Language): Promise<void> {
  await loadLanguage(lang);
  speakIn(lang);
}
