/** What the keys 0 to 9 type without Shift, in France and in Belgium. */
const TOP_ROWS = ['à&é"\'(-è_ç', 'à&é"\'(§è!ç'];

/** French as in Canada, Switzerland or Luxembourg is typed on keyboards with plain digits. */
const AZERTY_LANGUAGE = /^fr(?!-(?:CA|CH|LU))(?:-|$)/;

/**
 * The digit on the AZERTY key that types a character. A terminal does not say which key was pressed,
 * so the layout is judged by the terminal's first language.
 */
export function azertyDigit(key: string, [language = '']: readonly string[]): string | undefined {
  if (key.length !== 1 || !AZERTY_LANGUAGE.test(language)) return undefined;
  const digit = TOP_ROWS.map((row) => row.indexOf(key)).find((index) => index >= 0);
  return digit?.toString();
}
