import type { Activity, PupilId, PupilReport } from '@sprout-arcade/lessons';
import { useState, type ReactNode } from 'react';
import { Choice } from '../../../shell/choice.js';
import { inOrder, ORDERS, type Order } from '../control/rows.js';
import { useWording } from '../parts/use-wording.js';
import { PupilRow } from './pupil-row.js';
import styles from './table.module.css';
import { usePrinting } from './use-printing.js';

/** As many words as can be read across a sheet. A longer list is printed as several tables. */
const WORDS_A_SHEET = 12;

interface PupilTableProps {
  readonly activity: Activity;
  readonly pupils: readonly PupilReport[];
  readonly onChoose: (id: PupilId) => void;
}

/** Pupils by words. */
export function PupilTable({ activity, pupils, onChoose }: PupilTableProps): ReactNode {
  const { t, language, titleOf } = useWording();
  const [order, setOrder] = useState<Order>('name');
  const { words } = activity;
  const tables = usePrinting() ? Math.ceil(words.length / WORDS_A_SHEET) : 1;
  const width = Math.ceil(words.length / tables);
  const rows = inOrder(pupils, order, language);
  const finished = pupils.filter(({ isFinished }) => isFinished).length;

  function table(from: number): ReactNode {
    const to = from + width;
    return (
      <table key={from} aria-label={t('table.title')}>
        <caption>
          <bdi>{titleOf(activity)}</bdi>
        </caption>
        <thead>
          <tr>
            <th scope="col">{t('pupil.name')}</th>
            <th scope="col">{t('table.right')}</th>
            {words.slice(from, to).map(({ word, clue }, at) => (
              <th key={at} scope="col" dir="auto" title={clue}>
                {word}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((pupil) => (
            <PupilRow key={pupil.id} {...{ activity, pupil, from, to, onChoose }} />
          ))}
        </tbody>
      </table>
    );
  }

  return (
    <section className={styles.pupils}>
      <div className={styles.heading}>
        <div>
          <h3>{t('class.finished', { count: finished, total: pupils.length })}</h3>
          <p>
            {t('table.key')}{' '}
            {pupils.some(({ isSelfReported }) => isSelfReported) && t('results.selfReported.about')}{' '}
            <span>{t('pupil.hint')}</span>
          </p>
        </div>
        <Choice
          label={t('table.order')}
          options={ORDERS}
          value={order}
          nameOf={(option) => t(`order.${option}`)}
          onChange={setOrder}
        />
      </div>
      <div className={styles.scroller}>
        {Array.from({ length: tables }, (_, at) => table(at * width))}
      </div>
    </section>
  );
}
