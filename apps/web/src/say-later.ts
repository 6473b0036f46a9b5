// The sentences that Play does without. As a module apart, they come with the first screen that says one.
import { learnWords, makeWords, markingWords, printWords, sheetWords } from "@knight/core/internal";
import { spoken } from "@knight/editor/say";

export const learn = spoken(learnWords);
export const make = spoken(makeWords);
export const print = spoken(printWords);
export const marking = spoken(markingWords);
export const sheet = spoken(sheetWords);
