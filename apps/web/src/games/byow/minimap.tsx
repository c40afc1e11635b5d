import type { Position } from '@sprout-arcade/byow-core';
import { byowMessages } from '@sprout-arcade/locales/byow';
import { pointOf, QUARTER_TURNS } from '@sprout-arcade/play/byow';
import { cssColour, paintMinimap, pickCell, type Point } from '@sprout-arcade/tile-renderer';
import { useMemo, type CSSProperties, type MouseEvent, type ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import type { Floor } from './floor-scene.js';
import styles from './minimap.module.css';
import { Pixels } from './pixels.js';

interface MinimapProps {
  readonly floor: Floor;
  readonly cursor: Position | null;
  readonly onChoose: (cell: Point, click: MouseEvent) => void;
}

const cells = (count: number): string => `calc(${count} * var(--cell))`;

const placeOf = ({ x, y }: Point): CSSProperties => ({ left: cells(x + 0.5), top: cells(y + 0.5) });

/** All that is known of the floor, with the players ringed and north marked. A click walks there. */
export function Minimap({
  floor: { scene, draw, isLandmark },
  cursor,
  onChoose,
}: MinimapProps): ReactNode {
  const t = useMessages(byowMessages);
  const frame = useMemo(() => draw(), [draw]);
  const picture = useMemo(() => paintMinimap(frame), [frame]);

  function choose(click: MouseEvent): void {
    const { nativeEvent, currentTarget } = click;
    const size = currentTarget.clientWidth / frame.cols;
    const cell = pickCell(picture, frame, {
      x: nativeEvent.offsetX / size,
      y: nativeEvent.offsetY / size,
    });
    if (cell) onChoose(cell, click);
  }

  return (
    <div className={styles.minimap}>
      <div className={styles.floor} style={{ width: cells(frame.cols), height: cells(frame.rows) }}>
        <Pixels picture={picture} role="img" aria-label={t('view.minimap')} onClick={choose} />
        {frame.cells.map(
          ({ tile }, index) =>
            isLandmark(tile) && (
              <span
                key={index}
                className={styles.landmark}
                style={{
                  ...placeOf({ x: index % frame.cols, y: Math.floor(index / frame.cols) }),
                  background: cssColour(tile.foreground),
                }}
              />
            ),
        )}
        {scene.creatures.map((creature) => (
          <span
            key={creature.id}
            className={styles.creature}
            style={placeOf(pointOf(scene, creature))}
          />
        ))}
        {scene.heroes.map((hero, index) => (
          <span key={index} className={styles.hero} style={placeOf(pointOf(scene, hero))} />
        ))}
        {cursor && <span className={styles.cursor} style={placeOf(pointOf(scene, cursor))} />}
      </div>
      <span className={styles.north} data-quarters={QUARTER_TURNS[scene.heading]} aria-hidden>
        {t('view.north')}
      </span>
    </div>
  );
}
