import type { WordList } from '@sprout-arcade/lessons';
import { Printer, Scissors } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { MAKER_PATH, makerState } from '../../../maker/incoming-list.js';
import { Button } from '../../../shell/button.js';
import parts from '../parts/parts.module.css';
import { useWording } from '../parts/use-wording.js';

/** Print it: takes a list to the deck maker, which asks before it replaces a deck. */
export function PrintCard({ list }: { readonly list: WordList | null }): ReactNode {
  const { t } = useWording();
  const navigate = useNavigate();

  function open({ title, words }: WordList): void {
    const rows = words.map(({ word, clue }) => (clue === '' ? [word] : [word, clue]));
    void navigate(MAKER_PATH, { state: makerState({ title, rows }) });
  }

  return (
    <section className={parts.card} aria-label={t('print.name')}>
      <h2>
        <Printer />
        {t('print.name')}
      </h2>
      <p className={parts.hint}>{t('print.about')}</p>
      <Button disabled={!list} onClick={() => list && open(list)}>
        <Scissors />
        {t('print.open')}
      </Button>
    </section>
  );
}
