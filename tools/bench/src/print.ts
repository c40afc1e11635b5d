import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { layoutCard } from '@sprout-arcade/dobble-print';
import { cardSvg, readProject, type Project } from '@sprout-arcade/dobble-print/maker';
import { codec } from '@sprout-arcade/dobble-print/node';
import { writePhotos } from './print-photos.js';
import { formatTable } from './table.js';
import { timeArcade } from './whole-process.js';

const CARDS = 57;
const RENDERED_SIDE = 510;
const MARGIN_MM = 3;

/** How far `layoutCard` lets its circles reach, in card radii. */
const CIRCLES_REACH = 0.96;

/** Runs the whole command, from start-up to a written PDF. */
function timePrint(name: string, args: readonly string[], pdf: string): (string | number)[] {
  const start = performance.now();
  const { output, cpuSeconds, megabytes } = timeArcade(['dobble', 'print', '-o', pdf, ...args]);
  const seconds = (performance.now() - start) / 1000;
  const { cardCount, written } = JSON.parse(output) as {
    cardCount: number;
    written: { pages: number }[];
  };
  if (cardCount !== CARDS) throw new Error(`${name} gave ${cardCount} cards.`);
  return [name, seconds, cpuSeconds, megabytes, written[0]?.pages ?? NaN, statSync(pdf).size / 1e6];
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

/** Times the default deck and one of large photos, and sets ink cover beside circle packing. */
export async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-print-'));
  try {
    const [pdf, saved] = [join(folder, 'deck.pdf'), join(folder, 'default.deck.json')];
    const rows = [timePrint('Default', ['-o', saved], pdf)];
    const photoBytes = await writePhotos(folder, CARDS);
    const photos = `${CARDS} photos of 12 MP (${Math.round(photoBytes / 1e6)} MB)`;
    rows.push(timePrint(photos, ['--pictures', folder], pdf));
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
