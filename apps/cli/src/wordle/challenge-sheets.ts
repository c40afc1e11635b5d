import { loadGameWords, makeChallenge, readChallenge } from '@sprout-arcade/play/wordle';
import { draftOf } from '../terminal/draft.js';
import { drawLines, wrap, type Line } from '../terminal/layout.js';
import { STYLES } from '../terminal/palette.js';
import { createTextField } from '../terminal/text-field.js';
import { challengeIn, challengeLines } from './challenge.js';
import { padded, type Sheet, type SheetContext } from './sheet.js';

/** The room kept for a reply, so that the field does not move when one comes. */
const REPLY_ROWS = 5;

interface Question {
  /** What its draft is kept under. */
  readonly name: string;
  readonly title: string;
  readonly label: string;
  readonly width: number;
  /** Takes what was typed, and may reply under it. */
  readonly submit: (text: string, reply: (paragraphs: string[]) => void) => void;
}

function questionSheet({ name, title, label, width, submit }: Question): Sheet {
  const draft = draftOf(name, () => ({ text: '' }));
  const field = createTextField(draft.text);
  let reply: string[] = [];
  return {
    draw(screen, area) {
      const lines = reply.flatMap((paragraph) => wrap(paragraph, area.width - 2));
      const heading: Line = [[title, STYLES.strong]];
      drawLines(screen, area, [
        heading,
        '',
        label,
        field.line(width),
        '',
        ...padded(lines, REPLY_ROWS),
      ]);
    },
    press(key) {
      reply = [];
      if (key === 'Enter') {
        // A friend who opens this next must not see the word, nor paste a link after the last.
        draft.text = '';
        submit(field.text(), (paragraphs) => (reply = paragraphs));
        return true;
      }
      if (!field.press(key)) return false;
      draft.text = field.text();
      return true;
    },
    hints: [{ captions: ['Enter'], label: title }],
  };
}

/** Takes a word, and shows the link and the command that hide it. */
export function makeChallengeSheet({ wordle, t, redraw }: SheetContext): Sheet {
  const { language } = wordle.getState();
  const submit: Question['submit'] = (text, reply) =>
    void makeChallenge(text, language, loadGameWords).then((made) => {
      reply('fault' in made ? [t(`challenge.${made.fault}`)] : challengeLines(made.mode.code, t));
      redraw();
    });
  const question = {
    name: 'challenge/word',
    title: t('challenge.title'),
    label: t(`challenge.word.${language}`),
    width: 12,
    submit,
  };
  return questionSheet(question);
}

/** Takes a link or a code, and plays it. */
export function openChallengeSheet({ t, play }: SheetContext): Sheet {
  const submit: Question['submit'] = (text, reply) => {
    const mode = challengeIn(text);
    if (readChallenge(mode.code) === null) reply([t('problem.link.body')]);
    else play(mode);
  };
  const [title, label] = [t('challenge.open'), t('challenge.paste')];
  return questionSheet({ name: 'challenge/link', title, label, width: 60, submit });
}
