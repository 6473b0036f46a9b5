#!/usr/bin/env node
// Starts the bundled program from V8's code cache, since compiling the solver takes longer than solving a small
// board. build/build.mjs describes the files.
import { existsSync, readFileSync } from "node:fs";
import { cacheFile, compileProgram, runProgram } from "./launch.js";

const cache = cacheFile(__dirname);
runProgram(compileProgram(__dirname, existsSync(cache) ? readFileSync(cache) : undefined), process.argv.slice(2));
