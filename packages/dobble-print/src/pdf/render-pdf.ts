import type { Font } from 'fontkit';
import PDFDocument from 'pdfkit';
import { EM } from '../artwork.js';
import { dealtSymbols, partsOf, type Project } from '../deck/project.js';
import type { FontId, FontLoader } from '../font-files.js';
import type { printMessages, SheetText } from '../messages.js';
import { PrintError, type Problem } from '../problem.js';
import { mapInSteps, type TaskOptions } from '../task.js';
import { canDraw, openFont } from '../words/load-fonts.js';
import { tidy } from '../words/tidy.js';
import { charactersOf, loadTypeface } from '../words/typeface.js';
import { wrap } from '../words/wrap.js';
import { printBacks, printFronts } from './card-sides.js';
import { printGuide } from './guide.js';
import { paginate } from './pages.js';
import { createPrinter } from './printer.js';
import { PAPERS } from './sheet.js';

/** What making a PDF needs besides the project. Progress counts pages of cards. */
export interface PdfOptions extends TaskOptions {
  readonly fonts: FontLoader;
  /** The language of the rules sheet: English, unless given. */
  readonly language?: keyof typeof printMessages;
  /** The rules sheet's sentences, in place of those of `language`. */
  readonly sheetText?: SheetText;
  /** The positions of the cards to print, such as lost ones: all, unless given. */
  readonly cards?: readonly number[];
}

/** A finished PDF. */
export interface Pdf {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly pageCount: number;
  /** What had to be left out. */
  readonly problems: Problem[];
}

/** The width at which the title on a back is wrapped. */
const BACK_TITLE_WIDTH = 9 * EM;

/** All that a document writes. In a browser it is not a Node stream, but it has these events. */
async function toBytes(document: PDFKit.PDFDocument): Promise<Uint8Array<ArrayBuffer>> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  document.on('data', (chunk: Uint8Array<ArrayBuffer>) => chunks.push(chunk));
  await new Promise((resolve, reject) => document.on('end', resolve).on('error', reject));
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** The built-in languages are loaded on demand, so that a caller with its own text fetches none. */
async function sheetTextOf({ sheetText, language = 'en' }: PdfOptions): Promise<SheetText> {
  return sheetText ?? (await import('../messages.generated.js')).catalogues[language];
}

/** Adds the fonts that a project's words were set in, and checks that they still draw those words. */
async function withWordFonts(
  loaded: ReadonlyMap<FontId, Font>,
  project: Project,
  load: FontLoader,
): Promise<Map<FontId, Font>> {
  const fonts = new Map(loaded);
  for (const { name, word } of partsOf(dealtSymbols(project))) {
    for (const run of word?.runs ?? []) {
      const font = fonts.get(run.font) ?? (await openFont(run.font, load));
      fonts.set(run.font, font);
      const character = charactersOf(run.text).find((each) => !canDraw(font, each));
      if (character) throw new PrintError('word-undrawable', { word: name, character });
    }
  }
  return fonts;
}

/** Prints a project as its settings say. Built-in pictures are vectors, and words are text or outlines. */
export async function renderPdf(project: Project, options: PdfOptions): Promise<Pdf> {
  const { print } = project;
  const symbols = dealtSymbols(project);
  const pages = paginate(project, options.cards);
  const title = tidy(print.title);
  const text = await sheetTextOf(options);
  const names = symbols.map(({ name, picture }) => (picture && print.guide ? tidy(name) : ''));
  const sentences = Object.entries(text).flatMap(([key, each]) =>
    print.guide && key.startsWith('sheet.') ? each : [],
  );

  const typeface = await loadTypeface([title, ...names, ...sentences], options.fonts);
  for (const word of [title, ...sentences]) {
    const character = typeface.missingFrom(word);
    if (character) throw new PrintError('word-undrawable', { word, character });
  }
  const leftOut = names.filter((name) => typeface.missingFrom(name));
  const fonts = await withWordFonts(typeface.fonts, project, options.fonts);

  // An empty font name keeps pdfkit from loading Helvetica, which a browser does not have.
  const document = new PDFDocument({ autoFirstPage: false, bufferPages: true, font: '' });
  document.info.Title = title;
  const finished = toBytes(document);
  const printer = createPrinter(document, PAPERS[print.paper], fonts);
  const backTitle = wrap(typeface, title, BACK_TITLE_WIDTH);
  await mapInSteps(pages, options, (page) => {
    printFronts(printer, project, page);
    if (print.backs) printBacks(printer, project, page, backTitle);
  });
  if (print.guide) {
    const captions = names.map((name) => (leftOut.includes(name) ? '' : name));
    printGuide(printer, { project, typeface, text, title, captions });
  }
  const pageCount = document.bufferedPageRange().count;
  document.end();
  return {
    bytes: await finished,
    pageCount,
    problems: leftOut.map((name) => ({ code: 'name-left-out', values: { name } })),
  };
}
