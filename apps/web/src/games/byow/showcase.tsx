import { ceilingOf, drawShowcase, type Look, type ShowcaseName } from '@sprout-arcade/play/byow';
import { useMemo, useRef, type ReactNode } from 'react';
import { useViewport } from '../../shell/use-viewport.js';
import styles from './view-canvas.module.css';
import { ViewCanvas } from './view-canvas.js';

interface ShowcaseProps {
  readonly name: ShowcaseName;
  readonly look: Look;
  readonly beat?: number;
}

/** The pixels of art from top to bottom. */
const ART_HEIGHT = 120;

/** A room that is only for show, seen from inside, filling its positioned parent. */
export function Showcase({ name, look, beat }: ShowcaseProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const viewport = useViewport(box);
  const frame = useMemo(() => drawShowcase(name, look, beat), [name, look, beat]);
  const shot = useMemo(
    () => ({ view: 'firstPerson', focus: { x: 2, y: 2.7 }, ceiling: ceilingOf(look) }) as const,
    [look],
  );
  const scale = Math.max(1, Math.round(viewport.height / ART_HEIGHT));
  return (
    <div ref={box} className={styles.window}>
      <ViewCanvas frame={frame} shot={shot} viewport={viewport} scale={scale} />
    </div>
  );
}
