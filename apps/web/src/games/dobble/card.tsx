import type { Placement } from '@sprout-arcade/dobble-print';
import { memo, type ComponentProps, type CSSProperties, type ReactNode } from 'react';
import styles from './card.module.css';

/** A round white card, as wide as its parent. */
export function CardFace(props: Omit<ComponentProps<'div'>, 'className'>): ReactNode {
  return <div className={styles.face} {...props} />;
}

interface SpotProps {
  readonly placement: Placement<unknown>;
  readonly isMatch: boolean;
  readonly children: ReactNode;
}

/** The place of one symbol on a card. It lights up when it is the match. */
export function Spot({ placement, isMatch, children }: SpotProps): ReactNode {
  const { x, y, size, angle } = placement;
  const style = { '--x': x, '--y': y, '--size': size, '--angle': `${angle}deg` } as CSSProperties;
  return (
    <div className={styles.spot} style={style} data-match={isMatch || undefined}>
      {children}
    </div>
  );
}

/** A picture, turned as its spot says. */
export const Drawing = memo(function Drawing({ svg }: { readonly svg: string }): ReactNode {
  const source = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return <img className={styles.drawing} src={source} alt="" draggable={false} />;
});
