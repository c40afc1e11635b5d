import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { Copy } from 'lucide-react';
import { useId, useRef, useState, type ReactNode } from 'react';
import { Button } from './button.js';
import styles from './field.module.css';
import { useMessages } from './use-messages.js';

interface CopyTextProps {
  readonly label: string;
  readonly text: string;
}

/** Text to take elsewhere. A browser may refuse to copy it, so it is always there to select. */
export function CopyText({ label, text }: CopyTextProps): ReactNode {
  const t = useMessages(arcadeMessages);
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<'done' | 'select' | null>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('done');
    } catch {
      field.current?.select();
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- Plain HTTP has no other way.
      setOutcome(document.execCommand('copy') ? 'done' : 'select');
    }
  }

  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <textarea
        ref={field}
        id={id}
        readOnly
        rows={text.split('\n').length + 1}
        value={text}
        onFocus={({ target }) => target.select()}
      />
      <div className={styles.row}>
        <p aria-live="polite">{outcome && t(`copy.${outcome}`)}</p>
        <Button look="primary" onClick={() => void copy()}>
          <Copy />
          {t('copy.action')}
        </Button>
      </div>
    </div>
  );
}
