import type { SpellTask } from '@sprout-arcade/lessons';
import { wordleMessages } from '@sprout-arcade/locales/wordle';
import type { Board, Row, Tile } from '@sprout-arcade/play/wordle';
import { useLayoutEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import { describeRow } from '../../../games/wordle/screen-reader.js';
import { Tiles } from '../../../games/wordle/tiles.js';
import { useMessages } from '../../../shell/use-messages.js';
import styles from './rows.module.css';

interface RowsProps extends Pick<SpellTask, 'shape' | 'direction'> {
  readonly board: Board;
  /** Whether the last row is the pupil's own right answer. */
  readonly isFound: boolean;
  /** 0 and 1 in turn as attempts are refused, and otherwise null. */
  readonly shake: number | null;
}

/** A space must not look like a tile that is still to be filled. */
const withSpaceShown = (tile: Tile): Tile =>
  tile.letter === ' ' ? { ...tile, letter: '␣' } : tile;

/** The attempts at a word. Unlike Sproutle's, each row is as long as what was typed into it. */
export function Rows({ board: { rows }, shape, direction, isFound, shake }: RowsProps): ReactNode {
  const t = useMessages(wordleMessages);
  const list = useRef<HTMLOListElement>(null);
  const marks = shape?.marks ?? [];
  // Until the length is told, one empty tile shows where the next letter will go.
  const lengthOf = ({ state, tiles }: Row): number =>
    Math.max(shape?.length ?? 0, tiles.length + Number(!shape && state === 'current'));
  const across = Math.max(...rows.map(lengthOf));
  const sizes = {
    '--across': across,
    '--marks': marks.filter(Boolean).length,
    '--down': rows.length,
  } as CSSProperties;

  useLayoutEffect(() => {
    list.current?.scrollTo(0, list.current.scrollHeight);
  }, [rows]);

  return (
    <div className={styles.space} style={sizes}>
      <ol ref={list} className={styles.rows} aria-label={t('board.label')} tabIndex={-1}>
        {rows.map((row, index) => (
          <li
            key={index}
            aria-current={row.state === 'current'}
            data-shake={row.state === 'current' ? shake : null}
          >
            <span className="visually-hidden">{describeRow(row.tiles, index, t)}</span>
            <Tiles
              tiles={row.tiles.map(withSpaceShown)}
              length={lengthOf(row)}
              shape={{ direction, marks }}
              motion={isFound && row.state === 'found' ? 'celebrate' : 'turn'}
            />
          </li>
        ))}
      </ol>
    </div>
  );
}
