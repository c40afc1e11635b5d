import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { ArrowLeft, Settings } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import SettingsDialog from '../../../home/settings-dialog.js';
import { Button, LinkButton } from '../../../shell/button.js';
import bar from '../../../shell/game-frame.module.css';
import { useMessages } from '../../../shell/use-messages.js';
import { library } from '../device.js';
import { OVERVIEW } from '../screens.js';
import styles from './parts.module.css';
import { useWording } from './use-wording.js';

interface FrameProps {
  /** What the screen shows, for the window's title. */
  readonly title?: string;
  /** Whether Back leads to the games, and not to the teacher's page. */
  readonly isTop?: boolean;
  readonly children: ReactNode;
}

/** The label of a button that has only an icon. */
export const labelled = (label: string): object => ({ 'aria-label': label, title: label });

/** What surrounds the teacher's screens: the games' own bar, above a page that scrolls. */
export function Frame({ title, isTop = false, children }: FrameProps): ReactNode {
  const arcade = useMessages(arcadeMessages);
  const { t } = useWording();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <div className={styles.page} data-game="wordle">
      <title>{`${title ?? arcade('lessons.name')} · ${arcade('arcade.name')}`}</title>
      <header className={bar.bar}>
        <LinkButton
          look="icon"
          to={isTop ? '/' : OVERVIEW}
          {...labelled(isTop ? arcade('bar.back') : t('overview.back'))}
        >
          <ArrowLeft />
        </LinkButton>
        <h1>{arcade('lessons.name')}</h1>
        <div className={bar.actions}>
          <Button look="icon" {...labelled(arcade('bar.settings'))} onClick={() => setIsOpen(true)}>
            <Settings />
          </Button>
        </div>
      </header>
      <main className={styles.main}>{children}</main>
      {isOpen && <SettingsDialog onClose={() => setIsOpen(false)} onImported={library.refresh} />}
    </div>
  );
}
