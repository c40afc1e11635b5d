import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { keyHints, type GameId, type KeyTable } from '@sprout-arcade/play';
import { ArrowLeft, CircleHelp, Settings } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { ArcadeSettings } from './arcade-settings.js';
import { Button, LinkButton } from './button.js';
import { Dialog } from './dialog.js';
import { releaseButton } from './focus.js';
import styles from './game-frame.module.css';
import { KeyHints } from './key-hints.js';
import { useMessages } from './use-messages.js';
import { useUncaughtErrors } from './use-uncaught-errors.js';

type DialogName = 'help' | 'settings';

interface GameFrameProps<Label extends string> {
  readonly game: GameId;
  /** The keys that work just now, shown under the board. */
  readonly keys: KeyTable<unknown, Label>;
  /** All the game's keys, for help; `keys` by default. */
  readonly allKeys?: KeyTable<unknown, Label>;
  readonly labelOf: (label: Label) => string;
  readonly help: ReactNode;
  /** The game's own settings, above those that all games share. */
  readonly settings?: ReactNode;
  /** More icon buttons for the bar. */
  readonly actions?: ReactNode;
  /** What a screen reader should say now. */
  readonly announcement: string;
  /** Called when a dialog covers the board or the tab is hidden, so that a timed game can pause. */
  readonly onCovered?: () => void;
  /** The board. Its parent is a size container that fills the rest of the window. */
  readonly children: ReactNode;
}

/** What surrounds every game: the bar, help, settings, key hints and the live region. */
export function GameFrame<Label extends string>(props: GameFrameProps<Label>): ReactNode {
  const { game, keys, allKeys = keys, labelOf, onCovered } = props;
  const t = useMessages(arcadeMessages);
  const [dialog, setDialog] = useState<DialogName | null>(null);

  useUncaughtErrors();
  const onVisibility = useEffectEvent(() => {
    if (document.hidden) onCovered?.();
  });
  useEffect(() => {
    const listener = (): void => onVisibility();
    document.addEventListener('visibilitychange', listener);
    return () => document.removeEventListener('visibilitychange', listener);
  }, []);

  function open(name: DialogName): void {
    onCovered?.();
    setDialog(name);
  }

  function hints(table: KeyTable<unknown, Label>, layout: 'line' | 'table'): ReactNode {
    const labelled = keyHints(table).map((hint) => ({ ...hint, label: labelOf(hint.label) }));
    return <KeyHints hints={labelled} layout={layout} />;
  }

  return (
    <div className={styles.frame} data-game={game} onClickCapture={releaseButton}>
      <title>{`${t(`${game}.name`)} · ${t('arcade.name')}`}</title>
      <header className={styles.bar}>
        <LinkButton look="icon" to="/" aria-label={t('bar.back')} title={t('bar.back')}>
          <ArrowLeft />
        </LinkButton>
        <h1>{t(`${game}.name`)}</h1>
        <div className={styles.actions}>
          {props.actions}
          <Button
            look="icon"
            aria-label={t('bar.help')}
            title={t('bar.help')}
            onClick={() => open('help')}
          >
            <CircleHelp />
          </Button>
          <Button
            look="icon"
            aria-label={t('bar.settings')}
            title={t('bar.settings')}
            onClick={() => open('settings')}
          >
            <Settings />
          </Button>
        </div>
      </header>
      <main className={styles.board}>{props.children}</main>
      <footer className={styles.keys}>{hints(keys, 'line')}</footer>
      <p className="visually-hidden" role="status">
        {props.announcement}
      </p>
      {dialog === 'help' && (
        <Dialog title={t('bar.help')} onClose={() => setDialog(null)}>
          {props.help}
          <h3>{t('bar.keys')}</h3>
          {hints(allKeys, 'table')}
        </Dialog>
      )}
      {dialog === 'settings' && (
        <Dialog title={t('bar.settings')} onClose={() => setDialog(null)}>
          {props.settings}
          <ArcadeSettings />
        </Dialog>
      )}
    </div>
  );
}
