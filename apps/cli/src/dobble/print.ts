import {
  blankProject,
  dealtSymbols,
  firstPack,
  layOutDeck,
  LIMITS,
  PrintError,
  readProject,
  withPaper,
  type CardSettings,
  type PaperSettings,
  type Problem,
  type Project,
  type Warning,
} from '@sprout-arcade/dobble-print/maker';
import { createTranslator } from '@sprout-arcade/locales';
import { printMessages } from '@sprout-arcade/locales/print';
import { smallerPlan, type PrintPlan } from '@sprout-arcade/maker/print';
import { InputError } from '../failure.js';
import { print, showProgress } from '../output.js';
import { fileName, note, readBytes, requireWritable } from '../user-file.js';
import { targetFor, tryTarget, writeTarget, type Written } from './print-files.js';
import { SETTING_FLAGS, type PrintFlags } from './print-flags.js';
import { loadFont, withFontFiles } from './print-fonts.js';
import { chooseCards, choosePacks, planFromFlags, requireInRange } from './print-plan.js';
import { readOwnSymbols, withPairs, type PrintContext } from './print-symbols.js';

type Announced = (Problem | Warning) & { readonly message: string };

const translate = createTranslator(printMessages);

function sentence({ code, values }: Problem | Warning): string {
  const setting = String(values.setting);
  return translate(code, { ...values, setting: `--${SETTING_FLAGS[setting] ?? setting}` });
}

/** Says a problem or a warning on standard error, and gives it with its sentence. */
function announce(found: Problem | Warning): Announced {
  const message = sentence(found);
  note(message);
  return { ...found, message };
}

function cardFrom({ shape, size, smallest }: PrintFlags): Partial<CardSettings> {
  return { shape, sizeMm: size, smallestMm: smallest };
}

function paperFrom(flags: PrintFlags): Partial<PaperSettings> {
  const { title, paper, background, bleed, cutLines, backs, guide } = flags;
  return { title, paper, background, bleedMm: bleed, cutLines, backs, guide };
}

/** Reads a project file. A fault in it is an `InputError`. */
export async function openProject(path: string): Promise<Project> {
  try {
    return readProject(await readBytes(path, LIMITS.projectBytes));
  } catch (error) {
    if (!(error instanceof PrintError)) throw error;
    throw new InputError(`${fileName(path)}: ${sentence(error.problem)}`);
  }
}

async function makeProject(flags: PrintFlags, context: PrintContext): Promise<Project> {
  requireInRange(flags);
  const plan = await planFromFlags(await readOwnSymbols(flags, context), flags);
  const symbols = flags.pair ? await withPairs(plan.symbols, context) : plan.symbols;
  const packs = choosePacks(symbols, flags);

  function layOut(sized: PrintPlan): Promise<Project> {
    const { notes, ...deal } = chooseCards(sized, flags);
    notes.forEach(note);
    const settings = { seed: flags.seed, card: cardFrom(flags), print: paperFrom(flags) };
    return layOutDeck(
      { ...deal, ...settings, symbols, packs },
      { onProgress: (done, total) => showProgress(`Laying out card ${done} of ${total}`) },
    );
  }

  return layOut(plan).catch((error: unknown) => {
    const smaller = flags.perCard === undefined && smallerPlan(plan);
    if (!smaller || !(error instanceof PrintError) || error.problem.code !== 'no-room') throw error;
    showProgress('');
    note('The cards that would use every symbol cannot hold them at a legible size. Instead:');
    return layOut(smaller);
  });
}

function describe({ files, pages }: Written): string {
  if (files.length > 1) return `${files[0] ?? ''} to ${files.at(-1) ?? ''}`;
  return `${files.join()}${pages ? ` (${pages} ${pages === 1 ? 'page' : 'pages'})` : ''}`;
}

async function printDeck(flags: PrintFlags): Promise<void> {
  const targets = flags.output.map(targetFor);
  const [problems, warnings]: [Announced[], Announced[]] = [[], []];
  const report: PrintContext['report'] = (found, advice = []) => {
    showProgress('');
    problems.push(...found.map(announce));
    if (found.some(({ code }) => code === 'word-undrawable')) note('Add a font with --font FILE.');
    warnings.push(...advice.map(announce));
  };

  const context = { report, fonts: await withFontFiles(loadFont, flags.font) };

  const saved =
    flags.project === undefined
      ? undefined
      : withPaper(await openProject(flags.project), paperFrom(flags));
  const source = flags.project ?? flags.wordPairs ?? flags.words;
  // Of two lists, neither may be written over.
  if (flags.words !== undefined) for (const { path } of targets) requireWritable(path, flags.words);
  const settings = blankProject(saved ?? { card: cardFrom(flags), print: paperFrom(flags) });
  for (const target of targets) await tryTarget(settings, target, source, context);

  const project = saved ?? (await makeProject(flags, context));
  const written: Written[] = [];
  for (const target of targets) {
    written.push(await writeTarget(project, target, source, context));
  }
  showProgress('');

  const dealt = dealtSymbols(project);
  const [cardCount, symbolCount, packCount] = [
    project.cards.length,
    dealt.length,
    project.packs ?? 1,
  ];
  const waiting = project.symbols.filter((each) => !dealt.includes(each)).map(({ name }) => name);
  const cards = `${project.packs ? '2 packs of ' : ''}${firstPack(project).cards.length} cards`;
  const symbolsPerCard = project.cards[0]?.length ?? 0;
  await print(
    flags.json
      ? `${JSON.stringify({ cardCount, symbolsPerCard, symbolCount, packCount, waiting, written, problems, warnings })}\n`
      : `Wrote ${cards} of ${symbolsPerCard} symbols: ${written.map(describe).join(', ')}.\n`,
  );
}

/** Does some printing, and turns the engine's refusal into an `InputError`. */
export async function printing(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    showProgress('');
    throw error instanceof PrintError ? new InputError(sentence(error.problem)) : error;
  }
}

/** Makes a deck, or opens a project, and writes each output. */
export function runPrint(flags: PrintFlags): Promise<void> {
  return printing(() => printDeck(flags));
}
