import { expect, type Locator, type Page } from '@playwright/test';

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** A player's large cards: first the one that has their keys, then any other. */
export const cardsOf = (page: Page, player: string) =>
  page.getByRole('region', { name: player }).getByRole('group', { name: /card( \d)?$/ });

/** Waits until no match is lit, and compares a player's two cards by name. */
export async function look(page: Page, player = 'You') {
  const [base, target] = [cardsOf(page, player).first(), cardsOf(page, player).last()];
  const namesOn = (card: Locator) =>
    card.getByRole('button').evaluateAll((buttons) => buttons.map(({ ariaLabel }) => ariaLabel!));
  await base.waitFor();
  await expect(page.locator('[data-match]')).toHaveCount(0);
  const [mine, theirs] = [await namesOn(base), await namesOn(target)];
  const symbol = (isShared: boolean) =>
    base.getByRole('button').nth(mine.findIndex((name) => theirs.includes(name) === isShared));
  return { names: [mine, theirs], match: symbol(true), wrong: symbol(false) };
}

/** Presses the key that is shown beside a symbol. */
export const pressKeyOf = async (symbol: Locator) =>
  symbol.page().keyboard.press(await symbol.locator('+ kbd').innerText());

/** The smallest type and the steepest tilt on the cards in view, and the words that touch another or the rim. */
export const measureWords = (page: Page) =>
  page.locator('[data-word] bdi').evaluateAll((words) => {
    const spoilt = words.filter((word) => {
      const box = word.getBoundingClientRect();
      const card = word.closest('[data-word]')!.parentElement!;
      const { x, y, width } = card.getBoundingClientRect();
      const reach = (from: number, to: number, corner: number) =>
        Math.max(corner + width / 2 - from, to - corner - width / 2);
      const isOver = Math.hypot(reach(box.left, box.right, x), reach(box.top, box.bottom, y));
      const touches = [...card.querySelectorAll('bdi')].some((other) => {
        const { left, right, top, bottom } = other.getBoundingClientRect();
        const isApart = left >= box.right || right <= box.left || top >= box.bottom - 1;
        return other !== word && !isApart && bottom > box.top + 1;
      });
      return touches || isOver > width / 2;
    });
    const styleOf = (word: Element) => getComputedStyle(word.parentElement!);
    return {
      count: words.length,
      smallest: Math.min(...words.map((word) => parseFloat(getComputedStyle(word).fontSize))),
      steepest: Math.max(...words.map((word) => Math.abs(parseFloat(styleOf(word).rotate)))),
      spoilt: spoilt.map((word) => word.textContent),
    };
  });
