import { pupilMessages } from '@sprout-arcade/locales/pupil';
import { DoorOpen, Lock, Sprout, Wifi } from 'lucide-react';
import { useEffect, useEffectEvent, useLayoutEffect, useState, type ReactNode } from 'react';
import { Button } from '../../shell/button.js';
import { host } from '../../shell/host.js';
import { useMessages } from '../../shell/use-messages.js';
import { useStore } from '../../shell/use-store.js';
import type { PupilSession } from '../control/session.js';
import { createPupilController } from './controller.js';
import { Frame, Progress } from './frame.js';
import styles from './lesson.module.css';
import { Match } from './match/match.js';
import { LeaveButton, LeaveDialog, Menu, PersonalCode } from './menu.js';
import { Finish, OwnWords } from './results.js';
import { Sheet } from './sheet.js';
import { Spell } from './spell/spell.js';
import { useMovingOn, useSounds } from './use-pace.js';

interface LessonProps {
  /** It is called as the screen appears, so another session needs another `key`. */
  readonly open: () => PupilSession;
  /** The name that the device knows the pupil by. */
  readonly name: string;
  readonly onRename?: (name: string) => void;
  /** Called when the device is passed on, or the place is gone. */
  readonly onLeave: () => void;
  /** The way to the next lesson. */
  readonly onward?: ReactNode;
  /** What a pupil who played alone does with their receipt. */
  readonly handIn?: (receipt: string) => ReactNode;
}

const RENAMED_MS = 8000;

/** Whether the teacher has just changed the pupil's name. */
function useIsRenamed({ name, onRename }: LessonProps, current = name): boolean {
  const keepName = useEffectEvent(() => onRename?.(current));
  useEffect(() => {
    if (current === name) return undefined;
    const timer = setTimeout(() => keepName(), RENAMED_MS);
    return () => clearTimeout(timer);
  }, [current, name]);
  return current !== name;
}

/** One pupil's play, from waiting to results. It is the same in class and for homework. */
export function Lesson(props: LessonProps): ReactNode {
  const t = useMessages(pupilMessages);
  const [controller] = useState(() => createPupilController(props.open, host.now));
  useLayoutEffect(() => controller.connect(), [controller]);
  const state = useStore(controller);
  const [isLeaving, setIsLeaving] = useState(false);
  const { view, connection, ending, receipt } = state;
  const isRenamed = useIsRenamed(props, view?.name);
  useMovingOn(state, controller);
  useSounds(state);

  if (connection === 'gone') {
    return (
      <Frame title={t('join.title')}>
        <Sheet icon={<DoorOpen />} title={t('gone.title')}>
          <p>{t('gone.body')}</p>
          <Button look="primary" onClick={props.onLeave}>
            {t('join.again')}
          </Button>
        </Sheet>
      </Frame>
    );
  }

  const name = view?.name ?? props.name;
  const play = view?.phase === 'open' ? (ending?.play ?? view.play) : null;
  const leave = (
    <>
      {props.onward}
      <LeaveButton onClick={() => setIsLeaving(true)} />
    </>
  );

  function screen(): ReactNode {
    if (!view) {
      return (
        <Sheet icon={<Wifi />} title={t('link.connecting')} isWaiting>
          {connection === 'lost' && <p>{t('fault.unavailable')}</p>}
        </Sheet>
      );
    }
    if (play?.task) {
      const { task } = play;
      // A browser that translates the page would turn a clue into its answer.
      return (
        <div className={styles.task} translate="no">
          {task.kind === 'spell' ? (
            <Spell task={task} play={play} state={state} controller={controller} />
          ) : (
            <Match task={task} play={play} state={state} controller={controller} />
          )}
        </div>
      );
    }
    if (view.play.isFinished) {
      return (
        <Finish view={view} leave={leave}>
          {receipt === null ? <p>{t('end.sent')}</p> : props.handIn?.(receipt)}
        </Finish>
      );
    }
    if (view.phase === 'closed') {
      return (
        <Sheet icon={<Lock />} title={t('closed.title')}>
          <p>{t('closed.body')}</p>
          <OwnWords results={view.play.results} />
          {leave}
        </Sheet>
      );
    }
    return (
      <Sheet icon={<Sprout />} title={t('wait.title', { name })} isWaiting>
        <p>{t('wait.body')}</p>
        <p className={styles.about}>
          <strong>{t(`kind.${view.kind}`)}</strong>
          {t(`about.${view.kind}`)}
        </p>
        <PersonalCode code={view.personalCode} />
      </Sheet>
    );
  }

  const news = isRenamed && t('renamed', { name });
  return (
    <Frame
      title={view ? view.title || t(`kind.${view.kind}`) : t('join.title')}
      progress={play?.task && <Progress play={play} isEnded={ending !== null} />}
      action={
        <Menu
          name={name}
          code={view?.personalCode}
          onward={props.onward}
          onLeave={() => setIsLeaving(true)}
        />
      }
      banner={view && connection === 'lost' ? t('link.lost') : news}
    >
      {screen()}
      {isLeaving && (
        <LeaveDialog view={view} onLeave={props.onLeave} onClose={() => setIsLeaving(false)} />
      )}
    </Frame>
  );
}
