import type { PupilId, PupilReport, TeacherView } from '@sprout-arcade/lessons';
import { Check } from 'lucide-react';
import { useEffect, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { Button } from '../../../shell/button.js';
import { useViewport } from '../../../shell/use-viewport.js';
import { chipGrid, NAMES_A_PAGE } from '../control/chip-grid.js';
import parts from '../parts/parts.module.css';
import { useWording } from '../parts/use-wording.js';
import styles from './pupil-grid.module.css';

/** Long enough to find one's name. */
const PAGE_MS = 6000;

interface PupilGridProps {
  readonly view: TeacherView;
  readonly pupils: readonly PupilReport[];
  /** Whether to stay on this page for now. */
  readonly isHeld: boolean;
  readonly onChoose: (id: PupilId) => void;
}

/** Who has joined and how far each is, as large as fits. A large class takes pages in turn. */
export function PupilGrid({ view, pupils, isHeld, onChoose }: PupilGridProps): ReactNode {
  const { t } = useWording();
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useViewport(box);
  const [turns, setTurns] = useState(0);
  const [pinned, setPinned] = useState<number | null>(null);
  const pages = Math.max(1, Math.ceil(pupils.length / NAMES_A_PAGE));
  const size = Math.ceil(pupils.length / pages);
  const page = (pinned ?? turns) % pages;
  const isTurning = pages > 1 && pinned === null && !isHeld;
  const total = view.activity.words.length;
  const { columns, rows } = chipGrid(size, width, height);

  useEffect(() => {
    if (!isTurning) return;
    const timer = setInterval(() => setTurns((count) => count + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [isTurning]);

  function chip({ id, name, done, isFinished }: PupilReport, at: number): ReactNode {
    const shown = view.hidesNames ? t('names.number', { number: page * size + at + 1 }) : name;
    const style = { '--done': done / total, '--length': Array.from(shown).length };
    return (
      <li key={id} style={style as CSSProperties} data-finished={isFinished}>
        <button
          type="button"
          aria-label={t('class.chip', { name: shown, done, total })}
          onClick={() => onChoose(id)}
        >
          <bdi>{shown}</bdi>
          {isFinished && <Check />}
        </button>
      </li>
    );
  }

  return (
    <>
      <div ref={box} className={styles.box}>
        {pupils.length === 0 ? (
          <p className={styles.nobody}>{t('class.nobody')}</p>
        ) : (
          <ul
            className={styles.grid}
            data-phase={view.phase}
            style={{ '--columns': columns, '--rows': rows } as CSSProperties}
          >
            {pupils.slice(page * size, (page + 1) * size).map(chip)}
          </ul>
        )}
      </div>
      <div className={styles.foot}>
        <p className={parts.hint}>{pupils.length > 0 && t('pupil.hint')}</p>
        {pages > 1 &&
          Array.from({ length: pages }, (_, at) => (
            <Button
              key={at}
              look={at === page ? 'primary' : 'plain'}
              aria-pressed={at === pinned}
              aria-label={t('class.page', { number: at + 1 })}
              title={t('class.page', { number: at + 1 })}
              onClick={() => setPinned(at === pinned ? null : at)}
            >
              {at + 1}
            </Button>
          ))}
      </div>
    </>
  );
}
