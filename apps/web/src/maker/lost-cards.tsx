import type { Project } from '@sprout-arcade/dobble-print/maker';
import { lostCardsFile, noticeOf, type Maker, type Notice } from '@sprout-arcade/maker';
import { Download } from 'lucide-react';
import { useState, useTransition, type ReactNode } from 'react';
import { Button } from '../shell/button.js';
import { CardItems } from './card-items.js';
import styles from './dialogs.module.css';
import fields from './fields.module.css';
import { makerHost } from './host.js';
import { useWording } from './use-wording.js';

interface LostCardsProps {
  readonly maker: Maker;
  readonly project: Project;
  /** The positions of those that a typed list lacks, which are picked to begin with. */
  readonly found: readonly number[];
}

/** Picks a project's lost cards, and prints just those. */
export function LostCards({ maker, project, found }: LostCardsProps): ReactNode {
  const { t, sayNotice } = useWording();
  const [picked, setPicked] = useState(found);
  const [isOpen, setIsOpen] = useState(false);
  const [fault, setFault] = useState<Notice>();
  const [isPrinting, startPrinting] = useTransition();

  async function print(): Promise<void> {
    const host = { ...makerHost, runTask: maker.runTask };
    try {
      const cards = picked.toSorted((a, b) => a - b);
      const { name, content, type } = await lostCardsFile(host, project, cards);
      host.download(name, content, type);
    } catch (error) {
      setFault(noticeOf(error));
    }
  }

  function toggle(index: number): void {
    setPicked(picked.includes(index) ? picked.filter((at) => at !== index) : [...picked, index]);
  }

  return (
    <>
      <details
        className={fields.folded}
        onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}
      >
        <summary>{t('mend.pick')}</summary>
        {isOpen && (
          <ul className={styles.picks}>
            <CardItems project={project} picked={picked} onCard={toggle} />
          </ul>
        )}
      </details>
      {picked.length > 0 && (
        <Button
          look="primary"
          disabled={isPrinting}
          onClick={() => {
            setFault(undefined);
            startPrinting(print);
          }}
        >
          <Download />
          {t('mend.print', { count: picked.length })}
        </Button>
      )}
      {fault && (
        <p className={fields.fault} role="alert">
          {sayNotice(fault)}
        </p>
      )}
    </>
  );
}
