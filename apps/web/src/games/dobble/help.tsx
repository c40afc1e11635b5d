import { WAYS, type Way } from '@sprout-arcade/dobble-core';
import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import type { DeckId } from '@sprout-arcade/play/dobble';
import { Flower2, Recycle, Shrub, Sprout, Wheat } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import { ExamplePair } from './example-pair.js';
import styles from './help.module.css';
import { useFaces } from './use-faces.js';

const ICONS: Readonly<Record<Way, ReactNode>> = {
  harvest: <Wheat />,
  compost: <Recycle />,
  prickle: <Shrub />,
  weeds: <Sprout />,
  posy: <Flower2 />,
};

function Credit({ deck }: { readonly deck: DeckId }): ReactNode {
  const t = useMessages(dobbleMessages);
  const faces = useFaces(deck);
  return (
    typeof faces === 'object' && faces.credit && <p>{t('help.credit', { ...faces.credit })}</p>
  );
}

/** The rules of all five ways, and who drew the pictures of a deck. */
export function Help({ deck }: { readonly deck: DeckId | null }): ReactNode {
  const t = useMessages(dobbleMessages);
  return (
    <>
      <div className={styles.example} aria-hidden>
        <ExamplePair />
      </div>
      <p>{t('help.rule')}</p>
      <p>{t('help.pairs')}</p>
      <h3>{t('option.way')}</h3>
      <ul className={styles.ways}>
        {WAYS.map((way) => (
          <li key={way}>
            {ICONS[way]}
            <p>
              <strong>{t(`way.${way}`)}</strong> {t(`rule.${way}`)}
            </p>
          </li>
        ))}
      </ul>
      <p>{t('help.choice')}</p>
      <h3>{t('company.friends')}</h3>
      <p>{t('help.friends')}</p>
      {deck && <Credit deck={deck} />}
    </>
  );
}
