import type { PupilView } from '@sprout-arcade/lessons';
import { pupilMessages } from '@sprout-arcade/locales/pupil';
import { CircleUserRound, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ArcadeSettings } from '../../shell/arcade-settings.js';
import { Button, ButtonRow } from '../../shell/button.js';
import { Dialog } from '../../shell/dialog.js';
import { spacedCode } from '../../shell/join-code.js';
import { useMessages } from '../../shell/use-messages.js';
import styles from './lesson.module.css';

/** The code with which a pupil carries on elsewhere. Homework has none. */
export function PersonalCode({ code }: { readonly code: string | null | undefined }): ReactNode {
  const t = useMessages(pupilMessages);
  if (!code) return null;
  return (
    <p className={styles.code}>
      {t('join.personal')}
      <strong translate="no">{spacedCode(code)}</strong>
      {t('me.codeHint')}
    </p>
  );
}

/** Begins to pass the device on. */
export function LeaveButton({ onClick }: { readonly onClick: () => void }): ReactNode {
  const t = useMessages(pupilMessages);
  return (
    <Button onClick={onClick}>
      <Users />
      {t('leave.action')}
    </Button>
  );
}

interface MenuProps {
  readonly name: string;
  readonly code: string | null | undefined;
  readonly onward: ReactNode;
  readonly onLeave: () => void;
}

/** The pupil's name, which opens their code, the way to pass the device on, and the settings. */
export function Menu({ name, code, onward, onLeave }: MenuProps): ReactNode {
  const t = useMessages(pupilMessages);
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button aria-label={t('me.open', { name })} onClick={() => setIsOpen(true)}>
        <CircleUserRound />
        <bdi>{name}</bdi>
      </Button>
      {isOpen && (
        <Dialog title={name} onClose={() => setIsOpen(false)}>
          <PersonalCode code={code} />
          <LeaveButton
            onClick={() => {
              setIsOpen(false);
              onLeave();
            }}
          />
          {onward}
          <ArcadeSettings />
        </Dialog>
      )}
    </>
  );
}

interface LeaveDialogProps {
  readonly view: PupilView | null;
  readonly onLeave: () => void;
  readonly onClose: () => void;
}

/** Says how to come back, before the device forgets a pupil. */
export function LeaveDialog({ view, onLeave, onClose }: LeaveDialogProps): ReactNode {
  const t = useMessages(pupilMessages);
  return (
    <Dialog title={t('leave.action')} onClose={onClose}>
      <p>{t(view?.personalCode === null ? 'leave.homework' : 'leave.class')}</p>
      <PersonalCode code={view?.personalCode} />
      <ButtonRow>
        <Button onClick={onClose}>{t('leave.cancel')}</Button>
        <Button look="primary" onClick={onLeave}>
          {t('leave.confirm')}
        </Button>
      </ButtonRow>
    </Dialog>
  );
}
