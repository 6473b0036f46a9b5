// ICU messages as TypeScript.
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";

const ANY_VALUE = "string | number";

/**
 * By section, the `code` and `type` of an object of functions, which may call `number` and, but for English, `plural`.
 * It throws unless the catalogue has the keys of the English one, each with the same arguments.
 */
export function compileCatalogue(lang, catalogue, english) {
  const [keys, wanted] = [catalogue, english].map((sections) =>
    Object.entries(sections).flatMap(([section, messages]) => Object.keys(messages).map((key) => `${section}.${key}`)),
  );
  const odd = [...wanted.filter((key) => !keys.includes(key)), ...keys.filter((key) => !wanted.includes(key))];
  if (odd.length > 0) throw new Error(`${lang}.json and en.json must both have ${odd.join(", ")}.`);

  return Object.entries(catalogue).map(([section, messages]) => {
    const entries = Object.entries(messages).map(([key, message]) => {
      try {
        return { key, ...functionOf(lang, parse(message), parse(english[section][key])) };
      } catch (error) {
        throw new Error(`${lang}.json, ${section}.${key}: ${error.message}`);
      }
    });
    const code = entries.map(({ key, parameters, body }) => `  ${key}: (${parameters}): string => ${body},\n`);
    const type = entries.map(({ key, parameters }) => `  ${key}: (${parameters}) => string;\n`);
    return { name: section, code: `{\n${code.join("")}}`, type: `{\n${type.join("")}}` };
  });
}

function functionOf(lang, parts, englishParts) {
  const types = argumentsOf(englishParts);
  const [own, wanted] = [argumentsOf(parts), types].map((found) => [...found.keys()].sort().join(", "));
  if (own !== wanted) throw new Error(`its arguments are {${own}}, but in English {${wanted}}.`);
  const fields = [...types].map(([name, type]) => `${name}: ${type}`).join("; ");
  return { parameters: fields && `a: { ${fields} }`, body: textOf(lang, parts) };
}

/** By name, the narrowest type that any use of an argument asks for. */
function argumentsOf(parts, types = new Map()) {
  for (const part of parts) {
    if (part.type === TYPE.literal || part.type === TYPE.pound) continue;
    if ((types.get(part.value) ?? ANY_VALUE) === ANY_VALUE) types.set(part.value, typeOf(part));
    for (const { value } of Object.values(part.options ?? {})) argumentsOf(value, types);
  }
  return types;
}

function typeOf({ type, options }) {
  if (type === TYPE.select) return "true" in options ? "boolean" : "string";
  return type === TYPE.argument ? ANY_VALUE : "number";
}

/** `counted` is the number that # stands for. */
function textOf(lang, parts, counted) {
  const pieces = parts.map((part) =>
    part.type === TYPE.literal ? part.value.replace(/[`\\$]/g, "\\$&") : `\${${expressionOf(lang, part, counted)}}`,
  );
  return `\`${pieces.join("")}\``;
}

function expressionOf(lang, part, counted) {
  const value = `a.${part.value}`;
  if (part.type === TYPE.argument) return value;
  if (part.type === TYPE.pound) return `number(${counted})`;
  if (part.type === TYPE.number && !part.style) return `number(${value})`;
  const isPlural = part.type === TYPE.plural && part.pluralType === "cardinal" && !part.offset;
  if (!isPlural && part.type !== TYPE.select) throw new Error("only plain, number, plural and select arguments work.");

  const { other, ...cases } = part.options;
  const branch = (option) => textOf(lang, option.value, isPlural ? value : counted);
  const exactFirst = Object.keys(cases).sort((a, b) => b.startsWith("=") - a.startsWith("="));
  const test = (name) => (isPlural ? pluralTest(lang, value, name) : `${value} === ${name === "true" || `"${name}"`}`);
  return [...exactFirst.map((name) => `${test(name)} ? ${branch(cases[name])}`), branch(other)].join(" : ");
}

function pluralTest(lang, value, name) {
  if (name.startsWith("=")) return `${value} === ${name.slice(1)}`;
  if (!new Intl.PluralRules(lang).resolvedOptions().pluralCategories.includes(name)) {
    throw new Error(`the language has no plural form "${name}".`);
  }
  return lang === "en" ? `${value} === 1` : `plural(${value}) === "${name}"`;
}
