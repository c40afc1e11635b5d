import { createGame, type Game } from '../game.js';
import { parseSave, stringifySave } from '../save.js';
import { MENU, pressKey, type Options, type SaveStore, type Session } from '../session.js';

/** A store that keeps the save as text, so that each load goes through the format. */
export function createTextStore(): SaveStore {
  let text: string | null = null;
  return {
    save: (game) => void (text = stringifySave(game)),
    load: () => (text === null ? null : (parseSave(text) as { value: Game }).value),
  };
}

/** Presses some keys, and gives the last session and all the events. */
export function play(keys: Iterable<string>, options: Options = {}, start: Session = MENU) {
  let session = start;
  const events = [...keys].flatMap((key) => {
    const outcome = pressKey(session, key, options);
    session = outcome.session;
    return outcome.events;
  });
  return { session, events, game: ('game' in session ? session.game : null)! };
}

/** A session in a drawn world: `@` is the avatar and `*` a seed. */
export function drawSession(...drawing: string[]): Session {
  const find = (mark: string) =>
    drawing.flatMap((row, line) =>
      Array.from(row).flatMap((cell, x) =>
        cell === mark ? [{ x, y: drawing.length - 1 - line }] : [],
      ),
    );
  const rows = drawing.map((row) => row.replace(/[@*]/g, '.'));
  const world = { width: rows[0]!.length, height: rows.length, rows };
  const game = { ...createGame(0n), world, avatar: find('@')[0]!, pickups: find('*') };
  return { screen: 'game', game, afterColon: false };
}
