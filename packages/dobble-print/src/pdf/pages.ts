import { placeInPack } from '../deck/packs.js';
import { cardAt, type Project } from '../deck/project.js';
import { spotsOnPage, type Spot } from './sheet.js';

/** A card on a page. */
export interface CardOnPage {
  readonly spot: Spot;
  /** Its position in the project. */
  readonly index: number;
}

/** The pages for some cards, or for all. A second pack starts a new page, for paper of another colour. */
export function paginate(
  project: Project,
  indices: readonly number[] = [...project.cards.keys()],
): CardOnPage[][] {
  const spots = spotsOnPage(project);
  for (const index of indices) cardAt(project, index);
  return [0, 1].flatMap((pack) => {
    const cards = indices.filter((index) => placeInPack(project, index).pack === pack);
    return Array.from({ length: Math.ceil(cards.length / spots.length) }, (_, page) =>
      spots.flatMap((spot, at) => {
        const index = cards[page * spots.length + at];
        return index === undefined ? [] : { spot, index };
      }),
    );
  });
}
