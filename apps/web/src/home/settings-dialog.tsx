import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import type { ReactNode } from 'react';
import { ArcadeSettings } from '../shell/arcade-settings.js';
import { Dialog } from '../shell/dialog.js';
import { useMessages } from '../shell/use-messages.js';
import { Backup } from './backup.js';

interface SettingsDialogProps {
  readonly onClose: () => void;
  readonly onImported: () => void;
}

/** The home page's settings: those of every game, and the backup. */
export default function SettingsDialog({ onClose, onImported }: SettingsDialogProps): ReactNode {
  const t = useMessages(arcadeMessages);
  return (
    <Dialog title={t('bar.settings')} onClose={onClose}>
      <ArcadeSettings />
      <Backup onImported={onImported} />
    </Dialog>
  );
}
