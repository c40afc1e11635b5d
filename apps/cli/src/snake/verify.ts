import { starsOf, type Verdict } from '@sprout-arcade/snake-core/ways';
import { ExitStatus } from '../failure.js';
import { print } from '../output.js';
import { readFileOrLink } from './replay.js';

const VERDICTS: Readonly<Record<Verdict, string>> = {
  verified: 'Verified: every move is legal. That does not show that a person played it.',
  'no-seed': 'Not verified: it has no seed, so its apples may have been placed by hand.',
  'other-apples':
    "Not verified: its apples are not its seed's. This is what the moves make of the seed's apples.",
};

/** Plays a saved game against its seed's apples, and prints the verdict and the score. */
export async function runVerify(path: string, { json }: { json?: boolean }): Promise<void> {
  const { verdict, score, playback } = await readFileOrLink(path);
  const verified = verdict === 'verified';
  if (!verified) process.exitCode = ExitStatus.NEGATIVE_ANSWER;

  const end = playback.at(Infinity);
  const { way, garden, seed, practice = false } = end.setup;
  const { cols, rows } = end.board;
  const facts = {
    way,
    garden,
    cols,
    rows,
    edges: end.edges,
    seed: typeof seed === 'bigint' ? String(seed) : seed,
    steps: end.steps,
    status: end.status,
    stars: garden === undefined ? undefined : starsOf(end),
    secondScore: end.snakes[1]?.scoreboard.score,
    practice,
  };
  if (json) return print(`${JSON.stringify({ verified, score, verdict, ...facts })}\n`);

  const game = [
    way,
    garden ?? `${cols}x${rows}`,
    ...(seed === null ? [] : [`seed ${String(seed)}`]),
  ];
  const scores = end.snakes.map(({ scoreboard }) => scoreboard.score).join(' to ');
  const lines = [
    VERDICTS[verdict],
    `Score ${scores} after move ${end.steps} (${game.join(', ')}).`,
  ];
  if (practice)
    lines.push('It was taken over part of the way through, so the score is only practice.');
  return print(`${lines.join('\n')}\n`);
}
