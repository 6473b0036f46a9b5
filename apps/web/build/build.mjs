// Builds dist/:
//
//   site/               the app as static files, which work under any path of any host
//   site/set-page.*.txt Play alone in one file and one language, with slots for a set's ids and instructions
//   site/NOTICES.txt    the licences of what is bundled
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { LANGUAGES, loadLanguage } from "@knight/core";
import { appWords, sheetWords } from "@knight/core/internal";
import { build } from "vite";
import { notices } from "../../../scripts/notices/notices.mjs";

const SITE = "dist/site";

const digest = (content, encoding) => createHash("sha256").update(content).digest(encoding);

/** Every file that some of the output comes from, fonts included. */
const bundled = new Set();
const recordSources = () => ({
  name: "record-sources",
  generateBundle(_options, bundle) {
    for (const { moduleIds = [], originalFileNames = [] } of Object.values(bundle)) {
      for (const file of [...moduleIds, ...originalFileNames]) bundled.add(file);
    }
  },
});

// The views are written to React's API. Preact runs them in a tenth of the bytes: React would take nearly half of Play's 170 kB.
const alias = { "react-dom": "preact/compat", react: "preact/compat" };

const common = { configFile: false, logLevel: "error", base: "./", resolve: { alias }, plugins: [recordSources()] };

/** V8 then compiles the page's code as it loads, on another thread, and not in the middle of the first tap. */
const compileOnLoad = {
  name: "compile-on-load",
  generateBundle: {
    // The comment counts only on the first line, and Vite puts code of its own above a banner.
    order: "post",
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === "chunk") file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};

/** Each is built apart, so that the page and its workers fetch the same file. Gives its name, by its module's. */
async function buildTranslations() {
  const names = new Map();
  for (const name of LANGUAGES.slice(1).flatMap((lang) => [lang, `${lang}-rest`])) {
    const input = fileURLToPath(new URL(`../words/compiled/${name}.js`, import.meta.resolve("@knight/core")));
    const { output } = await build({
      ...common,
      publicDir: false,
      build: { outDir: SITE, emptyOutDir: false, rolldownOptions: { input, preserveEntrySignatures: "strict" } },
    });
    names.set(`./${name}.js`, `./${basename(output[0].fileName)}`);
  }
  return names;
}

async function buildSite() {
  const names = await buildTranslations();
  const shareTranslations = () => ({
    name: "share-translations",
    enforce: "pre",
    resolveId: (source, importer) =>
      names.has(source) && /compiled.languages\.js$/.test(importer) ? { id: names.get(source), external: true } : null,
  });
  await build({
    ...common,
    plugins: [recordSources(), shareTranslations(), compileOnLoad],
    worker: {
      format: "es",
      plugins: () => [recordSources(), shareTranslations()],
    },
    build: {
      outDir: SITE,
      emptyOutDir: false,
      // The policy allows no data: URL.
      assetsInlineLimit: 0,
      cssCodeSplit: false,
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      chunkSizeWarningLimit: 2000,
      // A barrel would otherwise bring along all that it names.
      rolldownOptions: { treeshake: { moduleSideEffects: [{ test: /say-later/, sideEffects: false }] } },
    },
  });
}

function buildServiceWorker() {
  const files = readdirSync(SITE, { recursive: true })
    .filter((file) => statSync(join(SITE, file)).isFile())
    .map((file) => file.replaceAll("\\", "/"))
    .sort();
  const version = digest(Buffer.concat(files.map((file) => readFileSync(join(SITE, file)))), "hex").slice(0, 12);
  // Some hosts redirect index.html to its folder, and a browser refuses a kept redirect.
  const urls = files.map((file) => (file === "index.html" ? "./" : file));
  const ofLanguage = (lang) =>
    new RegExp(`^assets/${lang}-|^set-page\\.${lang}\\.${lang === "hi" ? "|Devanagari" : ""}`);
  const own = Object.fromEntries(
    LANGUAGES.slice(1).map((lang) => [lang, urls.filter((url) => ofLanguage(lang).test(url))]),
  );
  const header = Object.entries({ VERSION: version, FILES: urls, TRANSLATED: own })
    .map(([name, value]) => `const ${name} = ${JSON.stringify(value)};\n`)
    .join("");
  writeFileSync(join(SITE, "service-worker.js"), header + readFileSync("build/service-worker.js", "utf8"));
}

/** A single file would otherwise hold every language. */
const onlyLanguage = (lang) => ({
  name: "only-language",
  load: (id) =>
    /[\\/]compiled[\\/]([\w-]+)\.js$/.exec(id)?.[1].match(`^(?!(?:en|languages|${lang})$)`) ? "export {};" : null,
});

async function buildPage(lang) {
  await loadLanguage(lang);
  const { output } = await build({
    ...common,
    plugins: [recordSources(), onlyLanguage(lang)],
    worker: { plugins: () => [onlyLanguage(lang)] },
    publicDir: false,
    build: {
      write: false,
      assetsInlineLimit: Infinity,
      cssCodeSplit: false,
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: { input: "src/page.tsx", output: { format: "iife" } },
    },
  });
  // Either of these would end or confuse the script's element.
  const script = output.find(({ type }) => type === "chunk").code.replace(/<(?=\/script|!--)/gi, "\\x3c");
  const style = output.find(({ fileName }) => fileName.endsWith(".css")).source;
  const parts = {
    title: sheetWords({ lang }).title(),
    noScript: appWords({ lang }).noScript(),
    script: `<script>${script}</script>`,
    style: `<style>${style}</style>`,
    scriptHash: digest(script, "base64"),
    styleHash: digest(style, "base64"),
    icon: encodeURIComponent(readFileSync("public/icon.svg", "utf8")),
  };
  parts.notices = notices(bundled).replaceAll("--", "- -");
  return readFileSync("build/page.html", "utf8")
    .replace('lang="en"', `lang="${lang}"`)
    .replace(/%(\w+)%/g, (slot, name) => parts[name] ?? slot);
}

rmSync("dist", { recursive: true, force: true });
// The pages come first, so that their notices are of their own packages alone.
const pages = new Map();
for (const lang of LANGUAGES) pages.set(lang, await buildPage(lang));
await buildSite();
for (const [lang, page] of pages) writeFileSync(join(SITE, `set-page.${lang}.txt`), page);
writeFileSync(join(SITE, "NOTICES.txt"), notices(bundled));
buildServiceWorker();
