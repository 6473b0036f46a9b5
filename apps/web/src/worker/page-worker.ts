import { answer } from "@knight/editor/answer";
import { responderFor } from "./respond.js";

addEventListener("message", responderFor({ answer }));
