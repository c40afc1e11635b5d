import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Dictionary } from './dictionary.js';
import { capitals, createRespeller, foldWord } from './fold.js';
import { findIgnoredClue } from './hard-mode.js';
import { distinctLettersOf } from './letter-rules.js';
import { scoreGuess, writeFeedback } from './score.js';
import { WordleServer } from './server.js';
import { createSolver, findClash } from './solver/index.js';
import { UserDB } from './user-db.js';
import { directionOf, findStray, foldLetters, lettersOf, spellWord } from './word.js';

const OWN = { skipMarks: true };
const LENIENT = { skipMarks: true, ignoreAccents: true };

describe('a letter', () => {
  it.each([
    ['पानी', 'पा नी'],
    ['कमला', 'क म ला'],
    ['किताब', 'कि ता ब'],
    ['विद्यार्थी', 'वि द्या र्थी'],
    ['น้ำตา', 'น้ำ ต า'],
    ['학교'.normalize('NFD'), '학 교'],
    ['Ọ̀RẸ́', 'ọ̀ r ẹ́'],
    ['yo-yo', 'y o - y o'],
  ])('is what a reader of %s counts as one', (word, letters) => {
    expect(lettersOf(word).join(' ')).toBe(letters);
  });

  it('scores as one in all its forms', () => {
    expect(writeFeedback(scoreGuess('לבנים', 'מדינה'))).toBe('BBYYY');
    expect(foldWord('ךםןףץς')).toBe('כמנפצσ');
    expect(foldWord('\ufedb\ufe98\ufe8e\ufe8f')).toBe('كتاب');
  });

  it('is a code point for a game from 1.0.0', () => {
    const rules = { codePoints: true };
    expect(foldLetters('पानी', rules)).toHaveLength(4);
    expect(writeFeedback(scoreGuess('לבנים', 'מדינה', rules))).toBe('BBYYB');
  });
});

describe('marks', () => {
  it.each([
    ['cel·la', 'c e l ·l a'],
    ['L’eau', 'l ’e a u'],
    ["'tis so-", "'t i s  s o -"],
    ['می\u200cروم', 'م ی \u200cر و م'],
    ['क्\u200dषमा', 'क्\u200dष मा'],
  ])('stand between the letters of %s', (word, shown) => {
    const { letters, marks } = spellWord(word, OWN);
    expect(
      marks
        .map((mark, at) => mark + (letters[at] ?? ''))
        .join(' ')
        .trimEnd(),
    ).toBe(shown);
  });

  it('may be typed or left out, but are scored unless that is asked', () => {
    expect(writeFeedback(scoreGuess('CELLA', 'cel·la', OWN))).toBe('GGGGG');
    expect(writeFeedback(scoreGuess("l'eau", 'l’eau', OWN))).toBe('GGGG');
    expect(writeFeedback(scoreGuess('yo-yo', 'ab-cd'))).toBe('BBGBB');
  });

  it('are no strays, as digits and lone accents are', () => {
    const texts = ['arc-en-ciel', 'पानी', 'r2d2', 'ाक', 'a_b'];
    expect(texts.map(findStray)).toEqual([undefined, undefined, '2', 'ा', '_']);
  });
});

describe('ignoring accents', () => {
  it.each([
    ['élève', 'eleve'],
    ['cœurs', 'coeurs'],
    ['pingüino', 'pinguino'],
    ['añejó', 'añejo'],
    ['ёлкой', 'елкой'],
    ['שָׁלוֹם', 'שלומ'],
    ['पानी', 'पानी'],
    ['がっこう', 'がっこう'],
  ])('reads %s as %s', (word, folded) => {
    expect(foldWord(word, LENIENT)).toBe(folded);
  });

  it.each([
    ['es', 'cañón', 'cañon'],
    ['fr', 'cañon ex æquo', 'canonexaequo'],
    ['sv', 'kärré', 'kärre'],
    ['de', 'Bären', 'baren'],
    ['vi', 'tiếng', 'tiêng'],
  ])('leaves the own letters of %s alone', (language, word, folded) => {
    expect(foldWord(word, { ...LENIENT, distinct: distinctLettersOf(language) })).toBe(folded);
  });

  it('lets ELEVE win, and tells the true spelling of each guess', async () => {
    const lists = { answers: ['élève'], guesses: ['forêt', 'pêche', 'péché'], rules: LENIENT };
    const server = new WordleServer(new Dictionary(lists), new UserDB());
    const userId = await server.connect();
    const replies = [];
    for (const guess of ['FORET', 'péché', 'peche', 'ELEVE']) {
      const { replyStatus, spelling } = await server.guess({ userId, guess });
      replies.push([replyStatus, spelling]);
    }
    expect(replies).toEqual([
      [0, 'forêt'],
      [0, undefined],
      [0, 'pêche'],
      [3, 'élève'],
    ]);
  });

  it('holds in hard mode', () => {
    const history = [{ guess: 'école', results: scoreGuess('école', 'élève', LENIENT) }];
    expect(findIgnoredClue('ELEVE', history, LENIENT)).toBeNull();
    expect(findIgnoredClue('ELEVE', history)).toMatchObject({ letter: 'é' });
  });
});

it('any word folds as its letters do, and can be typed back from its capitals', () => {
  const unit = fc.constantFrom(...Array.from('aßıiİŉǰΐςσœéñםמकषा्- ·\u200d\u0301𐐨'));
  const rules = fc.constantFrom({}, OWN, LENIENT, { codePoints: true });
  fc.assert(
    fc.property(fc.string({ unit }), rules, (rest, under) => {
      const word = `b${rest}`.replace(/[-· \u200d]+(?=\p{M})/gu, '');

      expect(foldLetters(word, under).join('')).toBe(foldWord(word, under));
      expect(foldWord(capitals(word.normalize()), under)).toBe(foldWord(word, under));
    }),
  );
});

it('capitals that have lost a spelling get it back from the list', () => {
  const respell = createRespeller(['größe', 'sınır', 'sinir', 'ışık']);
  expect(['GRÖSSE', 'IŞIK', 'SINIR', 'OTHER'].map(respell)).toEqual([
    'größe',
    'ışık',
    'SINIR',
    'OTHER',
  ]);
});

it('Hebrew and Arabic run right to left', () => {
  expect(['שלום', '-كتاب', 'leaf', 'पानी', ''].map(directionOf).join()).toBe('rtl,rtl,ltr,ltr,ltr');
});

describe('the solver', () => {
  it.each([
    [['מלכים', 'שולחן', 'מדינה', 'לבנים'], {}],
    [['नमकीन', 'अदालत', 'कबूतर', 'अजगर'], {}],
    [['cel·la', 'taula', 'sœur', 'élève'], LENIENT],
  ])('finds each of %j, and spells it as the list does', (answers, rules) => {
    const solver = createSolver({ answers, guesses: [], rules });
    for (const answer of answers) {
      const history = answers
        .filter((guess) => guess !== answer)
        .map((guess) => ({ guess, results: scoreGuess(guess, answer, rules) }));
      expect(solver.position(history, { hard: true }).solve().guess).toBe(answer);
    }
  });

  it('sees no clash in clues about letters of several code points', () => {
    expect(
      findClash([
        { guess: 'जगत्', results: [2, 2, 1] },
        { guess: 'ककम', results: [2, 0, 2] },
      ]),
    ).toEqual([]);
  });
});
