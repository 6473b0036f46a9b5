import { build } from "esbuild";

await build({ entryPoints: ["src/knight.ts"], outdir: "dist", bundle: true, platform: "node", format: "esm" });
