import { LESSON_LIMITS, type Finding, type Refused } from '@sprout-arcade/lessons';
import { useId, useState, type ReactNode } from 'react';
import { Button } from '../../../shell/button.js';
import { Dialog } from '../../../shell/dialog.js';
import field from '../../../shell/field.module.css';
import { useDraft } from '../../../shell/use-draft.js';
import type { Records } from '../control/records.js';
import parts from '../parts/parts.module.css';
import { useRequest } from '../parts/use-request.js';
import { useWording } from '../parts/use-wording.js';
import styles from './homework.module.css';

interface ReceiptsDialogProps {
  /** Names the results, so that each keeps its own pasted text. */
  readonly id: string;
  readonly records: Records;
  readonly onClose: () => void;
}

const isKept = ({ code }: Finding): boolean => code === 'added' || code === 'same-name';

function Report({ findings }: { readonly findings: readonly Finding[] }): ReactNode {
  const { t } = useWording();
  if (findings.length === 0) return <p className={parts.fault}>{t('receipts.none')}</p>;
  const known = findings.filter(({ code }) => code === 'duplicate').length;
  return (
    <>
      <p>
        <strong>{t('receipts.added', { count: findings.filter(isKept).length })}</strong>{' '}
        {known > 0 && t('receipts.known', { count: known })}
      </p>
      <ul className={styles.findings}>
        {findings.map(
          ({ code, line, name }, at) =>
            code !== 'added' &&
            code !== 'duplicate' && (
              <li key={at}>
                {t('receipts.line', { line })} <bdi>{name}</bdi>
                {' — '}
                {t(`finding.${code}`, { limit: LESSON_LIMITS.pupils })}
              </li>
            ),
        )}
      </ul>
    </>
  );
}

/** Takes a pasted pile of receipts, and says what became of each that needs the teacher. */
export function ReceiptsDialog({ id, records, onClose }: ReceiptsDialogProps): ReactNode {
  const { t } = useWording();
  const fieldId = useId();
  const [pile, setPile] = useDraft(`receipts/${id}`, '');
  const [findings, setFindings] = useState<readonly Finding[]>();
  const { send, fault } = useRequest();

  function request(): Promise<{ readonly findings: Finding[] } | Refused> {
    const isTooLong = pile.length > LESSON_LIMITS.pileLength;
    return isTooLong ? Promise.resolve({ refusal: 'too-long' }) : records.addReceipts(pile);
  }

  function take({ findings: found }: { readonly findings: Finding[] }): void {
    setFindings(found);
    // The text stays while any of it is not in the results, so that its lines can be looked at.
    if (found.length > 0 && found.every((each) => isKept(each) || each.code === 'duplicate'))
      setPile('');
  }

  return (
    <Dialog title={t('receipts.title')} notice={fault} onClose={onClose}>
      <div className={field.field}>
        <label htmlFor={fieldId}>{t('receipts.label')}</label>
        <textarea
          id={fieldId}
          rows={7}
          value={pile}
          spellCheck={false}
          onChange={({ target }) => setPile(target.value)}
        />
        <p className={parts.hint}>{t('receipts.about')}</p>
      </div>
      {findings && pile === '' ? (
        <Button look="primary" onClick={onClose}>
          {t('receipts.done')}
        </Button>
      ) : (
        <Button
          look="primary"
          disabled={pile.trim() === ''}
          actsOnce
          onClick={() => send(request, take)}
        >
          {t('receipts.add')}
        </Button>
      )}
      <div role="status">{findings && <Report findings={findings} />}</div>
    </Dialog>
  );
}
