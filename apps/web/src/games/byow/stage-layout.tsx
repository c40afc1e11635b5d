import type { ViewName } from '@sprout-arcade/tile-renderer';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { focusBoard } from '../../shell/focus.js';
import styles from './stage.module.css';
import { useByowMessages } from './use-byow-messages.js';

interface StageLayoutProps {
  readonly hud: ReactNode;
  /** The map, and what lies over it. */
  readonly map: ReactNode;
  /** The view to name in the map's corner, and notes to go under its name. */
  readonly view: ViewName | null;
  readonly notes?: ReactNode;
  readonly controls: ReactNode;
  /** Whether a menu or an encounter lies over the map. */
  readonly isCovered: boolean;
  readonly isReplaying: boolean;
  /** Whether a cursor is out, for which Enter is needed. */
  readonly hasCursor: boolean;
  /** A screen that takes the place of the map and controls. */
  readonly children?: ReactNode;
}

/** The map, with the HUD and controls around it, for either mode. */
export function StageLayout(props: StageLayoutProps): ReactNode {
  const t = useByowMessages();
  const { view, isCovered } = props;
  const isOutOfReach = isCovered || props.isReplaying;

  // A tool must not keep the focus once it is inert, nor take the Enter that is for the cursor.
  const controls = useRef<HTMLDivElement>(null);
  const needsKeys = isOutOfReach || props.hasCursor;
  useLayoutEffect(() => {
    if (needsKeys && controls.current?.contains(document.activeElement)) focusBoard();
  }, [needsKeys]);

  return (
    <div className={styles.stage}>
      {props.hud}
      <div className={styles.map} inert={isCovered}>
        {props.map}
        <div className={styles.corner}>
          {view && view !== 'topDown' && (
            <p className={styles.view}>
              <strong>{t(`view.${view}`)}</strong> <span>{t(`view.${view}-about`)}</span>
            </p>
          )}
          {props.notes}
        </div>
      </div>
      {props.controls && (
        <div ref={controls} className={styles.controls} inert={isOutOfReach}>
          {props.controls}
        </div>
      )}
      {props.children}
    </div>
  );
}
