import type { Flags } from "@knight/server/settings";
import type { Command } from "commander";
import { settingOptions } from "../flags/settings.js";
import { defineCommand } from "./define.js";

export const serveCommand = (): Command =>
  defineCommand({
    name: "serve",
    summary: "answer over HTTP",
    details: "Each flag is also a variable: --rate-limit is KNIGHT_RATE_LIMIT.",
    options: { Options: settingOptions("serve") },
    examples: [
      ["serve", "then open http://127.0.0.1:3000/docs"],
      ["serve --host 0.0.0.0 --redis redis://localhost", "open to the network, with jobs kept in Redis"],
    ],
  }).action(async (flags: Flags) => (await import("@knight/server")).serve(flags));
