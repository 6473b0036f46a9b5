/** What a compiled translation needs of its language. English does without, since starting Intl takes milliseconds. */
export interface Grammar {
  number(value: string | number): string;
  plural(value: string | number): Intl.LDMLPluralRule;
}

export function grammarOf(lang: string): Grammar {
  // The digits are those of the squares' names.
  const numbers = new Intl.NumberFormat(lang, { numberingSystem: "latn" });
  const plurals = new Intl.PluralRules(lang);
  return { number: (value) => numbers.format(Number(value)), plural: (value) => plurals.select(Number(value)) };
}

/** 1,234,567, as English has it. Intl would add half to the time of a short run. */
export function grouped(value: number | bigint): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}
