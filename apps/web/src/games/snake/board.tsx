import { snakeMessages } from '@sprout-arcade/locales/snake';
import type { Store } from '@sprout-arcade/play';
import {
  describeCell,
  FRUIT,
  isPuzzle,
  type Flash,
  type SnakeState,
} from '@sprout-arcade/play/snake';
import { APPLE_POINTS, neighbour } from '@sprout-arcade/snake-core';
import type { Round } from '@sprout-arcade/snake-core/ways';
import { cssColour } from '@sprout-arcade/tile-renderer';
import type { CSSProperties, ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import { between } from './canvas/pen.js';
import flashStyles from './flash.module.css';
import { Lawn } from './lawn.js';
import styles from './page.module.css';

/** An event's mark, which fades by itself: the points of a meal, a ripple of age, or a bump. */
function FlashMark({ flash, round }: { readonly flash: Flash; readonly round: Round }): ReactNode {
  const [head] = (round.snakes['snake' in flash ? flash.snake : 0] ?? round.snakes[0]).body;
  const { x, y } =
    'cell' in flash ? flash.cell : between(head, neighbour(head, flash.direction), 0.5);
  const tint = 'colour' in flash ? cssColour(FRUIT[flash.colour]) : null;
  const style = { '--x': x, '--y': y, '--tint': tint } as CSSProperties;
  return (
    <span className={flashStyles.flash} data-type={flash.type} style={style} aria-hidden>
      {flash.type === 'ate' && `+${APPLE_POINTS[flash.colour]}`}
    </span>
  );
}

/** A garden as a table, for a screen reader to explore between moves. */
function GardenTable({ round }: { readonly round: Round }): ReactNode {
  const t = useMessages(snakeMessages);
  const { cols, rows } = round.board;
  return (
    <div className="visually-hidden">
      <table aria-label={t('board.map')}>
        <tbody>
          {Array.from({ length: rows }, (_, y) => (
            <tr key={y}>
              {Array.from({ length: cols }, (_, x) => (
                <td key={x}>{describeCell(round, { x, y }, t)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface BoardProps {
  readonly state: SnakeState;
  /** The state of every frame, which `state` follows more slowly. */
  readonly frames: Store<SnakeState>;
}

/** The game on its lawn, and the marks of what has just happened there. */
export function Board({ state, frames }: BoardProps): ReactNode {
  const t = useMessages(snakeMessages);
  const { round, flashes, flashedAt } = state;
  const label = t('board.label', { ...round.board, length: round.snakes[0].body.length });
  // A bump is marked at the head, so it goes when the snake moves on.
  const marked = flashes.filter((flash) => 'cell' in flash || flashedAt === round.steps);
  return (
    <>
      <div className={styles.board} role="img" aria-label={label}>
        <Lawn board={round.board} tiles={round.tiles} shows={frames} />
      </div>
      {marked.map((flash) => (
        <FlashMark key={flash.id} flash={flash} round={round} />
      ))}
      {isPuzzle(state) && <GardenTable round={round} />}
    </>
  );
}
