import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { layoutCard } from '@sprout-arcade/dobble-print';
import { cardSvg, readProject, type Project } from '@sprout-arcade/dobble-print/maker';
import { codec } from '@sprout-arcade/dobble-print/node';
import { median } from './percentile.js';
import { writePhotos } from './print-photos.js';
import { formatTable } from './table.js';
import { timeArcade } from './whole-process.js';

const CARDS = 57;
const RENDERED_SIDE = 510;
const MARGIN_MM = 3;

/** How far `layoutCard` lets its circles reach, in card radii. */
const CIRCLES_REACH = 0.96;

/** 57 French words with their English. */
const PAIRS = fileURLToPath(
  new URL('../../../packages/dobble-print/samples/french-english.csv', import.meta.url),
);

const RUNS = 5;

/** One deck to time, and the built command that prints it if that is not ours. */
interface Trial {
  readonly name: string;
  readonly args: readonly string[];
  readonly cards: number;
  readonly arcade?: string;
}

/** Runs the whole command, from start-up to a written PDF. */
function timePrint({ name, args, cards, arcade }: Trial, pdf: string): number[] {
  const start = performance.now();
  const { output, cpuSeconds, megabytes } = timeArcade(
    ['dobble', 'print', '-o', pdf, ...args],
    arcade,
  );
  const seconds = (performance.now() - start) / 1000;
  const { cardCount, written } = JSON.parse(output) as {
    cardCount: number;
    written: { pages: number }[];
  };
  if (cardCount !== cards) throw new Error(`${name} gave ${cardCount} cards.`);
  return [seconds, cpuSeconds, megabytes, written[0]?.pages ?? NaN, statSync(pdf).size / 1e6];
}

/** The medians of some trials, which take turns so that a busy machine slows them alike. */
function timeInTurn(trials: readonly Trial[], runs: number, pdf: string): (string | number)[][] {
  const rounds = Array.from({ length: runs }, () => trials.map((trial) => timePrint(trial, pdf)));
  return trials.map(({ name }, at) => {
    const results = rounds.map((round) => round[at] ?? []);
    const medians = (results[0] ?? []).map((_, figure) =>
      median(results.map((result) => result[figure] ?? NaN)),
    );
    return [name, ...medians];
  });
}

/** The same cards with each symbol in its enclosing circle, as on screen, within the same margin. */
function packedAsCircles(project: Project): Project {
  const scale = (1 - (2 * MARGIN_MM) / project.card.sizeMm) / CIRCLES_REACH;
  const cards = project.cards.map((card, seed) =>
    layoutCard(card, { seed }).map(({ symbol, x, y, size, angle }) => ({
      ...symbol,
      x: x * scale,
      y: y * scale,
      size: size * scale,
      angle,
    })),
  );
  return { ...project, cards };
}

/** The mean, least and most of a card that its symbols cover, in per cent of rendered pixels. */
async function inkCover(project: Project): Promise<number[]> {
  const covers: number[] = [];
  for (const index of project.cards.keys()) {
    const symbolsAlone = Buffer.from(cardSvg(project, index).replace(/<rect .*/, ''));
    const { data } = await codec.decode(symbolsAlone, 'svg', RENDERED_SIDE);
    let ink = 0;
    for (let at = 3; at < data.length; at += 4) ink += (data[at] ?? 0) / 255;
    covers.push((100 * ink) / (Math.PI * (RENDERED_SIDE / 2) ** 2));
  }
  const mean = covers.reduce((sum, cover) => sum + cover) / covers.length;
  return [mean, Math.min(...covers), Math.max(...covers)];
}

/**
 * Times the default deck, 57 pairs in two packs and large photos, and sets ink cover beside circle
 * packing. `--baseline FILE` times another release's built command too.
 */
export async function run(args: string[]): Promise<void> {
  const { baseline } = parseArgs({ args, options: { baseline: { type: 'string' } } }).values;
  const folder = mkdtempSync(join(tmpdir(), 'arcade-print-'));
  try {
    const [pdf, saved] = [join(folder, 'deck.pdf'), join(folder, 'default.deck.json')];
    const usual = { args: ['-o', saved], cards: CARDS };
    const pairs = ['--word-pairs', PAIRS, '--header-rows', '1'];
    const trials: Trial[] = [
      ...(baseline ? [{ ...usual, name: 'Default, baseline', arcade: baseline }] : []),
      { ...usual, name: 'Default' },
      { name: `${CARDS} pairs in two packs`, args: pairs, cards: 2 * CARDS },
    ];
    const rows = timeInTurn(trials, RUNS, pdf);
    const photoBytes = await writePhotos(folder, CARDS);
    const name = `${CARDS} photos of 12 MP (${Math.round(photoBytes / 1e6)} MB)`;
    rows.push(...timeInTurn([{ name, args: ['--pictures', folder], cards: CARDS }], 1, pdf));
    console.log(formatTable(['Deck', 'Seconds', 'CPU s', 'Peak MB', 'Pages', 'PDF MB'], rows));

    const project = readProject(readFileSync(saved));
    const covers = [
      ['By outlines', ...(await inkCover(project))],
      ['By circles', ...(await inkCover(packedAsCircles(project)))],
    ];
    console.log(`\n${formatTable(['Packing', 'Mean ink %', 'Least', 'Most'], covers)}`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
