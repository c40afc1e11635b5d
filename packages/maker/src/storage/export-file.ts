import {
  cardNames,
  cardPng,
  cardSvg,
  firstPack,
  withPaper,
  writeProject,
  type Problem,
  type Project,
  type TaskOptions,
} from '@sprout-arcade/dobble-print/maker';
import { writeDeckFile } from '@sprout-arcade/lists';
import { loadSentences } from '@sprout-arcade/locales';
import { printMessages } from '@sprout-arcade/locales/print';
import { strToU8, Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import type { MakerHost } from '../control/host.js';
import { cardFileName } from './file-name.js';

/** What a deck can be saved as. */
export type ExportFormat = 'pdf' | 'svg' | 'png' | 'csv' | 'json' | 'project';

/** A file to hand over, and what had to be left out of it. */
export interface ExportedFile {
  readonly name: string;
  readonly content: BlobPart;
  readonly type: string;
  readonly problems?: readonly Problem[];
}

/** Zips a card at a time, so that the page goes on drawing and can cancel. */
async function zipCards(
  { codec }: MakerHost,
  project: Project,
  format: 'svg' | 'png',
  task: TaskOptions,
): Promise<Blob> {
  const parts: BlobPart[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    parts.push(new Uint8Array(chunk));
  });
  const { length } = project.cards;
  for (let index = 0; index < length; index++) {
    await new Promise((resolve) => setTimeout(resolve));
    task.signal?.throwIfAborted();
    const name = cardFileName(`card.${format}`, index, length);
    const isSvg = format === 'svg';
    const entry = isSvg ? new ZipDeflate(name, { level: 1 }) : new ZipPassThrough(name);
    zip.add(entry);
    entry.push(
      isSvg ? strToU8(cardSvg(project, index)) : await cardPng(project, index, codec),
      true,
    );
    task.onProgress?.(index + 1, length);
  }
  zip.end();
  return new Blob(parts);
}

type PdfHost = Pick<MakerHost, 'language' | 'runTask'>;

function stemOf({ print }: Project): string {
  return (
    print.title
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-')
      .toLowerCase() ?? 'deck'
  );
}

async function pdfFile(
  host: PdfHost,
  name: string,
  order: { readonly project: Project; readonly cards?: readonly number[] },
  task: TaskOptions,
): Promise<ExportedFile> {
  const sentences = await loadSentences(printMessages, host.language());
  const sheetText = { ...printMessages.en, ...sentences };
  const { bytes, problems } = await host.runTask('pdf', { ...order, sheetText }, task);
  return { name, content: bytes, type: 'application/pdf', problems };
}

/** A PDF of just some of a project's cards, as they were first printed. */
export function lostCardsFile(
  host: PdfHost,
  project: Project,
  cards: readonly number[],
): Promise<ExportedFile> {
  const order = { project: withPaper(project, { guide: false }), cards };
  return pdfFile(host, `${stemOf(project)}-lost.pdf`, order, {});
}

/** A project as one file, named after its title. */
export async function exportFile(
  host: MakerHost,
  project: Project,
  format: ExportFormat,
  task: TaskOptions,
): Promise<ExportedFile> {
  const stem = stemOf(project);
  const type = 'application/json';
  switch (format) {
    case 'pdf':
      return pdfFile(host, `${stem}.pdf`, { project }, task);
    case 'svg':
    case 'png': {
      const content = await zipCards(host, project, format, task);
      return { name: `${stem}-${format}.zip`, content, type: 'application/zip' };
    }
    case 'csv':
      return {
        name: `${stem}.csv`,
        content: writeDeckFile(cardNames(firstPack(project)), 'csv'),
        type: 'text/csv',
      };
    case 'json':
      return {
        name: `${stem}.json`,
        content: writeDeckFile(cardNames(firstPack(project)), 'json'),
        type,
      };
    case 'project':
      return { name: `${stem}.deck.json`, content: writeProject(project), type };
  }
}
