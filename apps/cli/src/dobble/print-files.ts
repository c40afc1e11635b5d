import {
  cardNames,
  cardPng,
  cardSvg,
  firstPack,
  paperNeeded,
  writeProject,
  type Project,
} from '@sprout-arcade/dobble-print/maker';
import { codec } from '@sprout-arcade/dobble-print/node';
import { writeDeckFile } from '@sprout-arcade/lists';
import { printMessages } from '@sprout-arcade/locales/print';
import { cardFileName } from '@sprout-arcade/maker/print';
import { InputError } from '../failure.js';
import { showProgress } from '../output.js';
import { requireWritable, writeUserFile } from '../user-file.js';
import type { PrintContext } from './print-symbols.js';

const FORMATS = ['pdf', 'svg', 'png', 'csv', 'deck.json', 'json'] as const;

/** A file to write, or the pattern for one file a card. */
export interface Target {
  readonly path: string;
  readonly format: (typeof FORMATS)[number];
}

/** What one target became. */
export interface Written {
  readonly format: Target['format'];
  readonly files: readonly string[];
  readonly pages?: number;
}

/** Tells an output's format from its name. */
export function targetFor(path: string): Target {
  const format = FORMATS.find((each) => path.toLowerCase().endsWith(`.${each}`));
  if (format) return { path, format };
  throw new InputError(`the name of ${path} must end in one of .${FORMATS.join(', .')}.`);
}

/** Refuses at once what `writeTarget` would refuse only after the cards were laid out. */
export async function tryTarget(
  blank: Project,
  { path, format }: Target,
  source: string | undefined,
  { fonts }: PrintContext,
): Promise<void> {
  requireWritable(path, source);
  if (format !== 'pdf') return;
  paperNeeded(blank);
  if (blank.print.title === '') return;
  // A PDF of no pages shows whether the fonts can draw the title.
  const { renderPdf } = await import('@sprout-arcade/dobble-print/pdf');
  const print = { ...blank.print, guide: false };
  await renderPdf({ ...blank, print }, { fonts, sheetText: printMessages.en });
}

/** Writes a project to one target. It never replaces `source`, the file that was read. */
export async function writeTarget(
  project: Project,
  { path, format }: Target,
  source: string | undefined,
  { fonts, report }: PrintContext,
): Promise<Written> {
  if (format === 'pdf') {
    const { renderPdf } = await import('@sprout-arcade/dobble-print/pdf');
    const options = { fonts, sheetText: printMessages.en };
    const { bytes, pageCount, problems } = await renderPdf(project, options);
    report(problems);
    await writeUserFile(path, bytes, source);
    return { format, files: [path], pages: pageCount };
  }
  if (format === 'svg' || format === 'png') {
    const files = project.cards.map((_, index, { length }) => cardFileName(path, index, length));
    for (const [index, file] of files.entries()) {
      showProgress(`Writing card ${index + 1} of ${files.length}`);
      const content =
        format === 'svg' ? cardSvg(project, index) : await cardPng(project, index, codec);
      await writeUserFile(file, content, source);
    }
    return { format, files };
  }
  const text =
    format === 'deck.json'
      ? writeProject(project)
      : writeDeckFile(cardNames(firstPack(project)), format);
  await writeUserFile(path, text, source);
  return { format, files: [path] };
}
