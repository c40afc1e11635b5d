import { SAMPLE_LENGTH } from './limits.js';
import { Refusal } from './reading.js';
import { lineAt } from './text.js';

/** A line that gives a list a name. Sums such as `y = (x + 1)` or `A = {1, 2}` are not among them. */
const DECLARATION = new RegExp(
  [
    /export default *[[{]/,
    /(?:export )?(?:const|let|var|val) [^=\n]{1,80}= *(?:new |[[{'"`])/,
    /[\w$][\w$.:<>[\]* ]{0,80}= *[\w .<>[\]]{0,40}[[({][ \n]{0,200}(?:\n\t+)?['"`]/,
  ]
    .map(({ source }) => `^ {0,8}${source}`)
    .join('|'),
  'm',
);

/** Comments, and then what can only be the start of JSON. */
const COMMENTED_JSON =
  /^(?:\s*(?:(?:\/\/|#).*\n|\/\*(?:[^*]|\*(?!\/))*\*\/))+\s*(?:\[\s*)*[[{]\s*"/;

/** A comment on a line of its own, or after an item. */
const COMMENT = /(?:^|[,"[\]{}] ) *(?:\/\/|\/\*|# )/m;

/** Throws if a text that is not valid JSON has a comment, which is then the likely cause. */
export function requireNoComment(text: string): void {
  const comment = COMMENT.exec(text.slice(0, SAMPLE_LENGTH));
  if (comment) throw new Refusal('json-comment', { line: lineAt(text, comment.index) });
}

/** Throws if a text is a program, or JSON under a comment: read as cells, either gives nonsense. */
export function requireNoCode(text: string): void {
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (COMMENTED_JSON.test(sample.trimStart())) {
    throw new Refusal('json-comment', { line: lineAt(text, sample.search(/\S/)) });
  }
  const declaration = DECLARATION.exec(sample);
  if (declaration) throw new Refusal('source-code', { line: lineAt(text, declaration.index) });
}
