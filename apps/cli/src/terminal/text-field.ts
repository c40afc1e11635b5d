import type { Line } from './layout.js';
import { STYLES } from './palette.js';

/** One line of typed or pasted text. */
interface TextField {
  readonly text: () => string;
  /** As much of its end as fits in `width` columns, with a caret. */
  readonly line: (width: number) => Line;
  /** Takes a character or Backspace, and says whether the key was one. */
  readonly press: (key: string) => boolean;
}

/** A field, which is empty unless it is given some text. */
export function createTextField(initial = ''): TextField {
  const typed = Array.from(initial);
  return {
    text: () => typed.join(''),
    line(width) {
      const shown = typed.slice(1 - width);
      return [
        [shown.join(''), STYLES.strong],
        [' ', { inverse: true }],
        ['_'.repeat(width - 1 - shown.length), STYLES.quiet],
      ];
    },
    press(key) {
      if (key === 'Backspace') typed.pop();
      else if (Array.from(key).length === 1) typed.push(key);
      else return false;
      return true;
    },
  };
}
