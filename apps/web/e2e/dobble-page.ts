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
