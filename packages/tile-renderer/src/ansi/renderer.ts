import { BLANK, type Glyph, type Screen } from './screen.js';
import { isSameStyle, styleSequence } from './style.js';

/** Turns screens into the text that brings one terminal up to date. */
export interface AnsiRenderer {
  /** What to write so that the terminal shows `screen`: only the cells that changed. */
  readonly render: (screen: Screen) => string;
  /** Forgets what the terminal shows, so that the next render draws everything. */
  readonly invalidate: () => void;
}

// Terminals that know this pair show what lies between at once; the others ignore it.
const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';
const RESET = '\x1b[0m';
const CLEAR = '\x1b[2J';

/** A renderer for a colour depth in bits, as Node's `getColorDepth()` gives it: 1, 4, 8 or 24. */
export function createAnsiRenderer(colourDepth: number): AnsiRenderer {
  let shown: Pick<Screen, 'width' | 'height' | 'glyphs'> | null = null;

  function changes({ width, glyphs }: Screen, before: readonly Glyph[]): string {
    let output = '';
    let cursor = -1;
    let pen = BLANK.style;
    let penSequence = RESET;
    glyphs.forEach(({ text, style }, index) => {
      const old = before[index] ?? BLANK;
      if (text === '' || (text === old.text && isSameStyle(style, old.style))) return;
      const sequence = isSameStyle(style, pen) ? penSequence : styleSequence(style, colourDepth);
      if (index !== cursor || index % width === 0) {
        output += `\x1b[${Math.floor(index / width) + 1};${(index % width) + 1}H`;
      }
      output += sequence === penSequence ? text : sequence + text;
      pen = style;
      penSequence = sequence;
      // After a wide character this is its second column, so the cursor is placed afresh:
      // terminals disagree about the width of emoji, and the error must not spread.
      cursor = index + 1;
    });
    return output;
  }

  function render(screen: Screen): string {
    const before = shown?.width === screen.width && shown.height === screen.height ? shown : null;
    const output = before ? changes(screen, before.glyphs) : RESET + CLEAR + changes(screen, []);
    shown = { ...screen, glyphs: [...screen.glyphs] };
    return output && BEGIN_UPDATE + output + RESET + END_UPDATE;
  }

  return { render, invalidate: () => void (shown = null) };
}
