// Runs one count in a process of its own, so that its peak memory is its own: node counting-child.js SIZE OPTIONS
import { type CountOptions, count, parseBoard } from "@knight/core";

const [size, json] = process.argv.slice(2);
const options: CountOptions = JSON.parse(json);
const answer = count(parseBoard(size), options);
console.log(answer.status === "counted" ? String(answer.count) : answer.status);
