import type { PlayView } from '@sprout-arcade/lessons';
import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { pupilMessages } from '@sprout-arcade/locales/pupil';
import type { ReactNode } from 'react';
import { releaseButton } from '../../shell/focus.js';
import { useMessages } from '../../shell/use-messages.js';
import { useUncaughtErrors } from '../../shell/use-uncaught-errors.js';
import styles from './frame.module.css';

interface FrameProps {
  readonly title: string;
  /** How far the pupil has come, while a task is on screen. */
  readonly progress?: ReactNode;
  /** The bar's button. */
  readonly action?: ReactNode;
  /** News that lies over the top of the screen. */
  readonly banner?: ReactNode;
  /** Its parent is a size container that fills the rest of the window. */
  readonly children: ReactNode;
}

/** What surrounds each of a pupil's screens. It has no link, since a homework file has no other page. */
export function Frame({ title, progress, action, banner, children }: FrameProps): ReactNode {
  const t = useMessages(arcadeMessages);
  useUncaughtErrors();
  return (
    <div className={styles.frame} data-game="wordle" onClickCapture={releaseButton}>
      <title>{`${title} · ${t('arcade.name')}`}</title>
      <header className={styles.bar} data-playing={Boolean(progress)}>
        <h1 dir="auto">{title}</h1>
        {progress}
        {action}
      </header>
      <main className={styles.main}>
        {children}
        <p className={styles.banner} role="alert">
          {banner}
        </p>
      </main>
    </div>
  );
}

/** "3 of 12", and a bar that fills as each turn ends. */
export function Progress(props: { readonly play: PlayView; readonly isEnded: boolean }): ReactNode {
  const t = useMessages(pupilMessages);
  const { position, total, isAgain } = props.play;
  const done = position - Number(!props.isEnded);
  return (
    <div className={styles.progress} data-again={isAgain}>
      <p>
        {isAgain && <small>{t('play.again')}</small>}
        <span>{t('play.place', { position, total })}</span>
      </p>
      <div className={styles.track}>
        <div key={String(isAgain)} style={{ width: `${(100 * done) / total}%` }} />
      </div>
    </div>
  );
}
