/**
 * The invisible marks that change what is drawn: a joiner or non-joiner in an emoji or in a script
 * that joins its letters, a variation selector within an emoji, and the tags that make a black flag Scotland's.
 */
const MEANINGFUL =
  /(?<=[\p{Lo}\p{M}\p{So}\p{Emoji_Modifier}])(?<!\p{sc=Han})[\u200C\u200D]|\uFE0F(?=\u200D|\u20E3)|(?<=\u200D.)\uFE0F|(?<=\u{1F3F4})[\u{E0020}-\u{E007F}]+/u;

const INVISIBLE = new RegExp(
  String.raw`(${MEANINGFUL.source})|\p{Default_Ignorable_Code_Point}`,
  'gu',
);

/** Text as it is printed: composed, with single spaces and without needless invisible marks. */
export function tidy(text: string): string {
  return text
    .replace(INVISIBLE, '$1')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .normalize()
    .trim();
}
