import type { LessonCommand, PupilId, TeacherView } from '@sprout-arcade/lessons';
import { ArrowLeft, ChartColumn, Lock, LockOpen, Maximize, Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, LinkButton } from '../../../shell/button.js';
import type { TeacherSession } from '../../control/teacher-session.js';
import { lessonRecords } from '../control/records.js';
import { labelled } from '../parts/frame.js';
import { NamesButton } from '../parts/names-button.js';
import { PupilDialog } from '../parts/pupil-dialog.js';
import { useRequest } from '../parts/use-request.js';
import { useWording } from '../parts/use-wording.js';
import { OVERVIEW, pathTo } from '../screens.js';
import { Invitation } from './invitation.js';
import styles from './projector.module.css';
import { PupilGrid } from './pupil-grid.js';

/** A lesson that is followed live. */
export interface LiveLesson {
  readonly view: TeacherView;
  readonly session: TeacherSession;
  /** Whether the server has stopped answering, so that the view may be old. */
  readonly isLost: boolean;
}

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(console.warn);
}

/** What the class sees: how to join, who has, and how far they are. It shows no word and no mark. */
export function Projector({ view, session, isLost }: LiveLesson): ReactNode {
  const { t, titleOf } = useWording();
  const { code, activity, phase, hidesNames } = view;
  const [chosenId, setChosenId] = useState<PupilId>();
  const { send, fault } = useRequest();
  const command = (body: LessonCommand): void => send(() => session.command(body));
  const pupils = view.pupils.filter(({ isSelfReported }) => !isSelfReported);
  const chosen = pupils.find(({ id }) => id === chosenId);
  const finished = pupils.filter(({ isFinished }) => isFinished).length;
  const done = pupils.reduce((sum, pupil) => sum + pupil.done, 0);
  const isOver = phase === 'closed' || (finished > 0 && finished === pupils.length);
  const trouble = isLost ? t('class.lost') : fault;

  return (
    <div className={styles.projector} data-game="wordle">
      <title>{`${titleOf(activity)} · ${t('projector.name')}`}</title>
      <header className={styles.bar}>
        <LinkButton look="icon" to={OVERVIEW} {...labelled(t('overview.back'))}>
          <ArrowLeft />
        </LinkButton>
        <h1>
          {t(`${activity.kind}.name`)}
          {activity.title && ' · '}
          <bdi>{activity.title}</bdi>
        </h1>
        <div className={styles.controls}>
          <NamesButton
            isHidden={hidesNames}
            onChange={(isHidden) => command({ type: 'hide-names', hidesNames: isHidden })}
          />
          <Button actsOnce onClick={() => command({ type: phase === 'closed' ? 'open' : 'close' })}>
            {phase === 'closed' ? <LockOpen /> : <Lock />}
            {t(phase === 'closed' ? 'class.reopen' : 'class.close')}
          </Button>
          <LinkButton look={isOver ? 'primary' : 'plain'} to={pathTo('results', code)}>
            <ChartColumn />
            {t('results.name')}
          </LinkButton>
          {document.fullscreenEnabled && (
            <Button
              look="icon"
              {...labelled(t('projector.full'))}
              actsOnce
              onClick={toggleFullScreen}
            >
              <Maximize />
            </Button>
          )}
        </div>
      </header>
      <main className={styles.stage} data-phase={phase}>
        <Invitation code={code} isClosed={phase === 'closed'} />
        <section className={styles.class}>
          <div className={styles.standing}>
            <h2 aria-live="polite">
              {phase === 'waiting' || pupils.length === 0
                ? t('class.joined', { count: pupils.length })
                : t('class.finished', { count: finished, total: pupils.length })}
            </h2>
            {phase === 'waiting' ? (
              <Button look="primary" onClick={() => command({ type: 'start' })}>
                <Play />
                {t('class.start')}
              </Button>
            ) : (
              <progress
                aria-label={t('class.progress')}
                value={done}
                max={Math.max(1, pupils.length * activity.words.length)}
              />
            )}
          </div>
          <PupilGrid
            view={view}
            pupils={pupils}
            isHeld={chosen !== undefined}
            onChoose={setChosenId}
          />
        </section>
      </main>
      {trouble && (
        <p className={styles.trouble} role="alert">
          {trouble}
        </p>
      )}
      {chosen && (
        <PupilDialog
          pupil={chosen}
          records={lessonRecords(session)}
          onClose={() => setChosenId(undefined)}
        />
      )}
    </div>
  );
}
