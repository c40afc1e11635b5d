import {
  LESSON_LIMITS,
  missedList,
  summarise,
  type Activity,
  type PupilId,
  type PupilReport,
} from '@sprout-arcade/lessons';
import { ClipboardPaste, Download, ListRestart, Printer } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { Button } from '../../../shell/button.js';
import { listFrom } from '../control/lists.js';
import type { Records } from '../control/records.js';
import { library } from '../device.js';
import { ReceiptsDialog } from '../homework/receipts-dialog.js';
import { Frame } from '../parts/frame.js';
import { NamesButton } from '../parts/names-button.js';
import { PupilDialog } from '../parts/pupil-dialog.js';
import { useWording } from '../parts/use-wording.js';
import { pathTo } from '../screens.js';
import { downloadResults } from './download-results.js';
import { PupilTable } from './pupil-table.js';
import styles from './results.module.css';
import { SummaryCards } from './summary-cards.js';

interface ResultsProps {
  /** The lesson's code or the homework's id. */
  readonly id: string;
  readonly activity: Activity;
  readonly pupils: readonly PupilReport[];
  readonly records: Records;
  /** Whether to begin with names hidden, as the class may be watching. */
  readonly hidesNames?: boolean;
  /** How the lesson stands, under its title. */
  readonly standing: string;
  readonly trouble?: string;
  /** The buttons beside the title. */
  readonly actions: ReactNode;
  /** What stands in for the results until there are some. It is given the way to paste receipts. */
  readonly empty: (paste: () => void) => ReactNode;
}

/** A class's results, wherever they are kept. */
export function Results(props: ResultsProps): ReactNode {
  const { id, activity, records, trouble } = props;
  const { t, titleOf } = useWording();
  const navigate = useNavigate();
  const [isHidden, setIsHidden] = useState(props.hidesNames ?? false);
  const [chosenId, setChosenId] = useState<PupilId>();
  const [isPasting, setIsPasting] = useState(false);
  const title = titleOf(activity);
  const chosen = props.pupils.find((pupil) => pupil.id === chosenId);
  const pupils = props.pupils.map((pupil, at) =>
    isHidden ? { ...pupil, name: t('names.number', { number: at + 1 }) } : pupil,
  );
  const summary = summarise(activity, pupils);

  function listMissed(): void {
    const named = t('results.missed.title', { title }).slice(0, LESSON_LIMITS.titleLength);
    const listId = library.newId();
    library.lists.put(listId, listFrom(missedList(summary, named), activity));
    void navigate(pathTo('list', listId));
  }

  return (
    <Frame title={`${title} · ${t('results.name')}`}>
      <div className={styles.results}>
        <div className={styles.heading}>
          <div>
            <h2>
              <bdi>{title}</bdi>
            </h2>
            <p>{`${t(`${activity.kind}.name`)} · ${t('list.size', { count: activity.words.length })} · ${props.standing}`}</p>
          </div>
          <div className={styles.tools}>{props.actions}</div>
        </div>
        {trouble && (
          <p className={styles.trouble} role="alert">
            {trouble}
          </p>
        )}
        {pupils.length === 0 ? (
          props.empty(() => setIsPasting(true))
        ) : (
          <>
            <div className={styles.tools}>
              <Button
                look="primary"
                disabled={summary.hardest.length === 0}
                actsOnce
                onClick={listMissed}
              >
                <ListRestart />
                {t('results.missed')}
              </Button>
              <Button actsOnce onClick={() => print()}>
                <Printer />
                {t('results.print')}
              </Button>
              <Button actsOnce onClick={() => downloadResults(title, activity, props.pupils, t)}>
                <Download />
                {t('results.csv')}
              </Button>
              <Button onClick={() => setIsPasting(true)}>
                <ClipboardPaste />
                {t('receipts.title')}
              </Button>
              <NamesButton isHidden={isHidden} onChange={setIsHidden} />
            </div>
            <SummaryCards activity={activity} pupils={pupils} summary={summary} />
            <PupilTable activity={activity} pupils={pupils} onChoose={setChosenId} />
          </>
        )}
      </div>
      {chosen && (
        <PupilDialog pupil={chosen} records={records} onClose={() => setChosenId(undefined)} />
      )}
      {isPasting && (
        <ReceiptsDialog id={id} records={records} onClose={() => setIsPasting(false)} />
      )}
    </Frame>
  );
}
