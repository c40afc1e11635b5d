import { expect, it } from 'vitest';
import { KEY, openArcade } from '../testing/terminal.js';

/** The names on the left card, and the keys and names on the right one. */
function readCards({ emulator }: ReturnType<typeof openArcade>) {
  const half = (from: number) =>
    Array.from({ length: 19 }, (_, row) =>
      emulator.buffer.active.getLine(row + 3)!.translateToString(true, from, from + 40),
    );
  const labels = (lines: string[]) =>
    lines.flatMap((line, row) =>
      /\p{Emoji_Presentation}|\uFE0F|×/u.test(line)
        ? [{ row: row + 3, key: /\d/.exec(line)?.[0], name: /[a-z][a-z -]*[a-z]/i.exec(line)![0] }]
        : [],
    );
  const [held, drawn] = [labels(half(0)), labels(half(40))];
  return {
    names: drawn.map(({ name }) => name).join(),
    match: drawn.find(({ name }) => held.some((other) => other.name === name)),
  };
}

it('is played through the whole deck by key, after a miss', async () => {
  const game = openArcade(['dobble']);
  await game.see('Spot the match');
  game.type(KEY.enter);
  const first = await game.until(() => readCards(game).match);
  game.type(first.key === '1' ? '2' : '1');
  await game.see('Misses 1');

  let match = first;
  for (let found = 1; found < 56; found++) {
    const before = readCards(game).names;
    game.type(match.key!);
    await game.see(`${found} of 56`);
    // Pausing ends the flash at once.
    game.type('pp');
    match = await game.until(() => readCards(game).names !== before && readCards(game).match);
  }
  game.type(match.key!);
  await game.see('Deck cleared!');
  expect(game.text()).toMatch(/56 of 56 +Time \d:\d\d\.\d +Misses 1/);
});

it('takes a click on a picture, and keeps wide characters inside the cards', async () => {
  const game = openArcade(['dobble'], { env: { NO_COLOR: '1' } });
  await game.see('Spot the match');
  game.type(KEY.enter);
  const { row, key } = await game.until(() => readCards(game).match);
  const line = game.emulator.buffer.active.getLine(row)!;
  const columns = Array.from({ length: 80 }, (_, x) => line.getCell(x)!.getChars());
  expect([2, 37, 42, 77].map((x) => columns[x])).toEqual(['│', '│', '│', '│']);
  game.click(columns.indexOf(key!), row);
  await game.see('1 of 56');
});
