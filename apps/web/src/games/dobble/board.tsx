import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import { outcomeText, type TableState } from '@sprout-arcade/play/dobble';
import type { ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import styles from './board.module.css';
import type { TableScene } from './scene.js';
import { stationText } from './station-text.js';
import { Table } from './table.js';
import type { useFaces } from './use-faces.js';

interface BoardProps extends Pick<TableScene, 'dispatch'> {
  /** Null while no cards lie face up. */
  readonly table: TableState | null;
  readonly faces: ReturnType<typeof useFaces>;
  /** What stands above the table. */
  readonly children: ReactNode;
}

/** The latest claim for all to see, and each player's cards for a screen reader. */
function Commentary({ scene }: { readonly scene: TableScene }): ReactNode {
  const t = useMessages(dobbleMessages);
  const nameOf = (symbol: number): string => scene.faceOf(symbol).name;
  return (
    <>
      <p>{outcomeText(scene, nameOf, t) || t(`rule.${scene.view.way}`)}</p>
      {scene.local.map((seat) => (
        <p key={seat} className="visually-hidden">
          {stationText(scene, seat, nameOf, t)}
        </p>
      ))}
    </>
  );
}

/** A game in play. Keep it mounted between games, since a live region announces only changes. */
export function Board({ table, faces, dispatch, children }: BoardProps): ReactNode {
  const t = useMessages(dobbleMessages);
  const tArcade = useMessages(arcadeMessages);
  const scene = table && typeof faces === 'object' && { ...table, faceOf: faces.faceOf, dispatch };
  return (
    <div className={table ? styles.board : 'visually-hidden'}>
      {scene && children}
      {scene && <Table scene={scene} />}
      {table && !scene && (
        <p className={styles.waiting} role="alert">
          {faces === 'failed' ? t('table.failed') : tArcade('arcade.loading')}
        </p>
      )}
      <div className={styles.caption} aria-live="polite">
        {scene && <Commentary scene={scene} />}
      </div>
    </div>
  );
}
