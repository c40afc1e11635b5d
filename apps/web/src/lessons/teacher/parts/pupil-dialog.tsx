import type { PupilReport } from '@sprout-arcade/lessons';
import { KeyRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../shell/button.js';
import { Dialog } from '../../../shell/dialog.js';
import { spacedCode } from '../../../shell/join-code.js';
import { TextField } from '../../../shell/text-field.js';
import type { Records } from '../control/records.js';
import { DeleteButton } from './delete-button.js';
import styles from './parts.module.css';
import { useRequest } from './use-request.js';
import { useWording } from './use-wording.js';

interface PupilDialogProps {
  readonly pupil: PupilReport;
  readonly records: Records;
  readonly onClose: () => void;
}

/** Renames or removes a pupil. The class may be watching, so their code is shown only on request. */
export function PupilDialog({ pupil, records, onClose }: PupilDialogProps): ReactNode {
  const { id, name, personalCode } = pupil;
  const { t } = useWording();
  const [typed, setTyped] = useState(name);
  const [showsCode, setShowsCode] = useState(false);
  const { send, fault } = useRequest();
  return (
    <Dialog title={name} onClose={onClose}>
      <TextField
        label={t('pupil.name')}
        value={typed}
        fault={fault}
        onChange={setTyped}
        onSubmit={() => send(() => records.rename(id, typed), onClose)}
      >
        <Button type="submit" look="primary">
          {t('pupil.rename')}
        </Button>
      </TextField>
      {personalCode === null ? (
        <p className={styles.hint}>{t('results.selfReported.about')}</p>
      ) : (
        <section className={styles.stack} aria-live="polite">
          <p className={styles.hint}>{t('pupil.code.about')}</p>
          {showsCode ? (
            <p className={styles.code}>{spacedCode(personalCode)}</p>
          ) : (
            <Button onClick={() => setShowsCode(true)}>
              <KeyRound />
              {t('pupil.code.show')}
            </Button>
          )}
        </section>
      )}
      <DeleteButton
        label={t('pupil.remove')}
        warning={t('pupil.remove.warning', { name })}
        onDelete={() => records.remove(id)}
        onDeleted={onClose}
      />
    </Dialog>
  );
}
