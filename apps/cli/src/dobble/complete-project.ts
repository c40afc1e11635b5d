import { withPaper } from '@sprout-arcade/dobble-print/maker';
import type { ListedCard } from '@sprout-arcade/lists';
import type { MakerTranslate } from '@sprout-arcade/locales/maker';
import { printMessages } from '@sprout-arcade/locales/print';
import type { Mending } from '@sprout-arcade/maker/mend';
import { findLostCards } from '@sprout-arcade/maker/print';
import { note, writeUserFile } from '../user-file.js';
import { loadFont, withFontFiles } from './print-fonts.js';
import { openProject, printing } from './print.js';

/** The flags of `arcade dobble complete` that need a project. */
export interface ProjectFlags {
  readonly project: string;
  readonly output?: string;
  readonly font?: string;
}

/** Finds the cards of a project that are not in `deck`, and writes any PDF of just those. */
export async function mendFromProject(
  deck: readonly ListedCard[],
  { project: path, output, font }: ProjectFlags,
  t: MakerTranslate,
): Promise<Mending> {
  const project = withPaper(await openProject(path), { guide: false });
  const { positions: cards, ...mending } = findLostCards(project, deck, t);
  if (output === undefined || cards.length === 0) return mending;
  await printing(async () => {
    const { renderPdf } = await import('@sprout-arcade/dobble-print/pdf');
    const fonts = await withFontFiles(loadFont, font === undefined ? [] : [font]);
    const { bytes } = await renderPdf(project, { fonts, cards, sheetText: printMessages.en });
    await writeUserFile(output, bytes, path);
  });
  note(`Wrote the lost ${cards.length === 1 ? 'card' : 'cards'} to ${output}.`);
  return mending;
}
