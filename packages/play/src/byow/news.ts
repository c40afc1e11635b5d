import {
  findSeedFault,
  MAX_SEED,
  terrainAt,
  type Game,
  type Outcome,
  type Position,
} from '@sprout-arcade/byow-core';
import type { Translate } from '../messages.js';
import type { byowMessages } from './messages.js';

type Translator = Translate<typeof byowMessages>;

/** A game's figures, under the names that messages use. */
export function progressOf(game: Game): {
  seed: string;
  steps: number;
  gathered: number;
  total: number;
} {
  const { seed, steps, gathered, pickups } = game;
  return { seed, steps, gathered, total: gathered + pickups.length };
}

/** What is wrong with the seed being typed, or ''. One that is too large is told of at once. */
export function seedProblem({ session, events }: Outcome, t: Translator): string {
  if (session.screen !== 'seed') return '';
  const fault =
    findSeedFault(session.digits) === 'too-large'
      ? 'too-large'
      : events.find((event) => event.type === 'seed-refused')?.fault;
  return fault ? t(`seed.${fault}`, { max: MAX_SEED.toLocaleString('en') }) : '';
}

/** Where the nearest seed lies, as the crow flies. It guides a player who cannot see the whole map. */
function bearing({ avatar, pickups }: Game, t: Translator): string {
  const length = ({ x, y }: Position): number => Math.abs(x) + Math.abs(y);
  const [nearest] = pickups
    .map(({ x, y }) => ({ x: x - avatar.x, y: y - avatar.y }))
    .sort((a, b) => length(a) - length(b));
  if (!nearest) return t('news.won');
  const { x, y } = nearest;
  const across = x === 0 ? '' : t(`bearing.${x < 0 ? 'west' : 'east'}`, { steps: Math.abs(x) });
  const along = y === 0 ? '' : t(`bearing.${y < 0 ? 'south' : 'north'}`, { steps: Math.abs(y) });
  const way = across && along ? t('bearing.both', { across, along }) : across + along;
  return t('news.bearing', { way });
}

/** A line on what just happened in the game or, after an ordinary step, on where to go. */
export function newsOf({ session, events }: Outcome, t: Translator): string {
  if (session.screen !== 'game') return '';
  if (session.afterColon) return t('news.colon');
  const type = events.at(-1)?.type;
  if (type === 'unsaved' || type === 'blocked') return t(`news.${type}`);
  const count = session.game.pickups.length;
  const isCounted = type === 'started' || type === 'loaded' || type === 'gathered';
  return isCounted && count > 0 ? t(`news.${type}`, { count }) : bearing(session.game, t);
}

/** What a screen reader should say now. */
export function announce(outcome: Outcome, t: Translator): string {
  const { session, events } = outcome;
  if (session.screen === 'seed')
    return seedProblem(outcome, t) || session.digits || t('seed.title');
  const news = newsOf(outcome, t);
  if (session.screen !== 'game' || events.at(-1)?.type !== 'moved') return news;
  const { kind } = terrainAt(session.game.world, session.game.avatar);
  return t('news.underfoot', { tile: t(`tile.${kind}`), news });
}
