import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { ArrowLeft, Settings, Undo2, Wrench } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ArcadeSettings } from '../shell/arcade-settings.js';
import { Button, LinkButton } from '../shell/button.js';
import { Dialog } from '../shell/dialog.js';
import frame from '../shell/game-frame.module.css';
import { useMessages } from '../shell/use-messages.js';
import { useWording } from './use-wording.js';
import styles from './editor.module.css';

interface TopBarProps {
  readonly canUndo: boolean;
  readonly onUndo: () => void;
  readonly onMend: () => void;
}

const labelled = (label: string): object => ({ 'aria-label': label, title: label });

/** The games' own bar, with the maker's actions. */
export function TopBar({ canUndo, onUndo, onMend }: TopBarProps): ReactNode {
  const arcade = useMessages(arcadeMessages);
  const { t } = useWording();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <header className={frame.bar}>
      <title>{`${arcade('maker.name')} · ${arcade('arcade.name')}`}</title>
      <LinkButton look="icon" to="/" {...labelled(arcade('bar.back'))}>
        <ArrowLeft />
      </LinkButton>
      <h1>{arcade('maker.name')}</h1>
      <div className={frame.actions}>
        <Button look="icon" {...labelled(t('mend.title'))} data-labelled onClick={onMend}>
          <Wrench />
          <span className={styles.wideLabel}>{t('mend.title')}</span>
        </Button>
        <Button look="icon" {...labelled(t('page.undo'))} disabled={!canUndo} onClick={onUndo}>
          <Undo2 />
        </Button>
        <Button look="icon" {...labelled(arcade('bar.settings'))} onClick={() => setIsOpen(true)}>
          <Settings />
        </Button>
      </div>
      {isOpen && (
        <Dialog title={arcade('bar.settings')} onClose={() => setIsOpen(false)}>
          <ArcadeSettings />
        </Dialog>
      )}
    </header>
  );
}
