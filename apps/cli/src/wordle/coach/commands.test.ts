import { expect, test } from 'vitest';
import { runInProcess } from '../../testing/in-process.js';

const wordle = (args: string) => runInProcess(['wordle', ...args.split(' ')]);
const jsonOf = async (args: string) =>
  JSON.parse((await wordle(`${args} --json`)).stdout) as Record<string, unknown>;

/** The hidden word is DUTCH, which is not one of Sproutle's answers. */
const DUTCH = 'reast=BBBBY tinty=YBBBB botch=BBGGG';

test('advise counts every legal word, and says "only" of none while others fit', async () => {
  const { likely, others, possible } = await jsonOf(`advise ${DUTCH}`);
  expect(likely).toEqual(expect.arrayContaining(['dutch', 'hutch']));
  expect(possible).toBe([likely, others].flat().length);
  const { stdout } = await wordle(`advise ${DUTCH}`);
  expect(stdout).toMatch(/^Try .UTCH\.\nLikely: .*DUTCH.*\n\d less likely words fit too/);
  expect(stdout).not.toMatch(/only|proved/i);
});

test('advise opens by mode, length and language', async () => {
  const guesses = [];
  for (const flags of ['', ' --hard', ' --length 6', ' --language es']) {
    guesses.push((await jsonOf(`advise${flags}`)).guess);
  }
  expect(guesses).toEqual(['slate', 'plate', 'satire', 'terco']);
});

test.each([
  ['crane=GGGGB crane=BBBBB', 'clues 1 (crane=GGGGB) and 2 (crane=BBBBB) contradict'],
  ['qqqqq=GGGGB', 'no word that we know fits'],
])('advise %s exits 1, and says why', async (clues, reason) => {
  const { status, stdout, stderr } = await wordle(`advise ${clues} --json`);
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { guess: null, possible: 0 }]);
  expect(stderr).toContain(reason);
});

test('solve points to advise when only other legal words fit', async () => {
  const { status, stderr } = await wordle(`solve ${DUTCH} hutch=BGGGG`);
  expect(status).toBe(1);
  expect(stderr).toMatch(/\d other legal words do\..*"arcade wordle advise"/);
  expect((await wordle('solve qqqqq=GGGGB')).stderr).not.toContain('advise');
});

test('review judges each guess, and takes the last as the answer', async () => {
  const review = await jsonOf('review fuzzy SLATE dutch');
  const { possible } = await jsonOf('advise fuzzy=BGBBB');
  expect(review).toMatchObject({
    answer: 'dutch',
    won: true,
    guesses: [
      { word: 'fuzzy', feedback: 'BGBBB', after: possible, best: 'slate', skill: 2 },
      { word: 'slate', before: possible },
      { word: 'dutch', after: 0, luck: expect.any(Number) as number },
    ],
  });
  expect(review.share).not.toMatch(/dutch|fuzzy/i);
});

test('review writes a lost French game for people, with its accents', async () => {
  const { stdout } = await wordle('review eleve --answer fleur --language fr');
  expect(stdout).toMatch(/^Not found with one guess\..*ÉLÈVE BGGBB.*The coach finds it.*FLEUR/s);
});

test.each([
  ['advise crane', '"crane" is not a clue'],
  ['advise crane=BBB', '5 letters but 3 colours'],
  ['advise cat=BBB', 'needs a word of 4 to 8 letters'],
  ['advise crane=BBBBB dogs=BBBB', '"dogs=BBBB" has 4 letters, but the words have 5'],
  ['review crane dogs', 'DOGS needs 5 letters'],
  ['review crane slate --answer crane', 'CRANE is the answer'],
  ['review catch blimp match --hard', 'BLIMP ignores a clue'],
])('%s exits 2, with one line that names the cause', async (args, cause) => {
  const { status, stdout, stderr } = await wordle(args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(cause)]);
});
