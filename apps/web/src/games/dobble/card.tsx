import type { Placement } from '@sprout-arcade/dobble-print';
import { memo, type ComponentProps, type CSSProperties, type ReactNode } from 'react';
import styles from './card.module.css';
import type { Place } from './layout/word-card.js';

/** A round white card, as wide as its parent. */
export function CardFace(props: Omit<ComponentProps<'div'>, 'className'>): ReactNode {
  return <div className={styles.face} {...props} />;
}

/** The place of a picture that `layoutCard` has laid out, in card radii. */
export function placeOf({ x, y, size, angle }: Placement<unknown>): Place {
  return { x: x / 2, y: y / 2, width: size / 2, height: size / 2, angle };
}

interface SpotProps {
  readonly place: Place;
  readonly isMatch: boolean;
  readonly children: ReactNode;
}

/** The place of one symbol on a card. It lights up when it is the match. */
export function Spot({ place, isMatch, children }: SpotProps): ReactNode {
  const { x, y, width, height, angle, type } = place;
  const style = {
    '--x': x,
    '--y': y,
    '--width': width,
    '--height': height,
    '--angle': `${angle}deg`,
  } as CSSProperties;
  return (
    <div
      className={styles.spot}
      style={style}
      data-word={type ? true : undefined}
      data-match={isMatch || undefined}
    >
      {children}
    </div>
  );
}

interface DrawingProps {
  readonly svg?: string | undefined;
  readonly pixels?: string | undefined;
}

/** A picture, turned as its spot says. */
export const Drawing = memo(function Drawing({ svg = '', pixels }: DrawingProps): ReactNode {
  const source = pixels ?? `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return <img className={styles.drawing} src={source} alt="" draggable={false} />;
});
