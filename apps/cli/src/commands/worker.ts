import type { Flags } from "@knight/server/settings";
import type { Command } from "commander";
import { settingOptions } from "../flags/settings.js";
import { defineCommand } from "./define.js";

export const workerCommand = (): Command =>
  defineCommand({
    name: "worker",
    summary: "run a server's jobs, taking them from Redis",
    details: "Each flag is also a variable: --redis is KNIGHT_REDIS.",
    options: { Options: settingOptions("worker") },
    examples: [["worker --redis redis://localhost", "start as many as you like, on any machines"]],
  }).action(async (flags: Flags) => (await import("@knight/server")).runWorker(flags));
