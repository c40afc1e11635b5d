import stringWidth from 'string-width';

/** Characters that a terminal obeys rather than shows: C0, C1, line breaks and bidi overrides. */
const CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const PLAIN_ASCII = /^[ -~]*$/;
const SEGMENTER = new Intl.Segmenter('en');

/** Text that is safe to send to a terminal: each control character becomes U+FFFD. */
export function printable(text: string): string {
  return text.replace(CONTROLS, '\uFFFD');
}

/** How many columns the text takes once it is printable. Chinese and emoji take two each. */
export function textWidth(text: string): number {
  return PLAIN_ASCII.test(text) ? text.length : stringWidth(printable(text));
}

/** The characters of a text as a reader counts them, so an accent stays with its letter. */
export function graphemesOf(text: string): string[] {
  if (PLAIN_ASCII.test(text)) return text.split('');
  return Array.from(SEGMENTER.segment(printable(text)), ({ segment }) => segment);
}
