// The entry point of the single file that plays one set.
import { loadFirstWords } from "@knight/core/internal";
import { createRoot } from "react-dom/client";
import { SetPage } from "./app/set-page.js";
import { startWorkersWith } from "./engine/ask.js";
import { startPlatform } from "./platform/start.js";
import "./styles/index.css";
import { LANGUAGES } from "@knight/core";
import { speakIn } from "./say.js";
import PageWorker from "./worker/page-worker.js?worker&inline";

const meta = (name: string): string => document.querySelector(`meta[name=${name}]`)?.getAttribute("content") ?? "";
const lang = LANGUAGES.find((each) => each === document.documentElement.lang) ?? "en";

startWorkersWith(() => new PageWorker());
startPlatform();
loadFirstWords(lang).then(() => {
  speakIn(lang);
  const set = {
    ids: meta("puzzles").split(","),
    title: document.title,
    instructions: meta("instructions") || undefined,
  };
  createRoot(document.getElementById("app") ?? document.body).render(<SetPage {...set} />);
});
