import { FEWEST_SYMBOLS } from '@sprout-arcade/play/maker';
import { useId, type ReactNode } from 'react';
import type { Draft, Plan } from './draft.js';
import { SettingField } from './fields.js';
import fields from './fields.module.css';
import type { Maker } from './maker.js';
import styles from './steps.module.css';
import { useWording } from './use-wording.js';

interface DeckStepProps {
  readonly maker: Maker;
  readonly draft: Draft;
  readonly plan: Plan;
}

/** The decks that the symbols can make, and how many cards to print. */
export function DeckStep({ maker, draft, plan }: DeckStepProps): ReactNode {
  const { t } = useWording();
  const group = useId();
  const { offer, offers, symbols } = plan;
  return (
    <section className={styles.step}>
      <h2>{t('deck.title')}</h2>
      {offer ? (
        <>
          <div className={styles.offers} role="radiogroup" aria-label={t('deck.per-card')}>
            {offers.map(
              ({
                symbolsPerCard: size,
                cardCount,
                fullCardCount: full,
                symbolsLacking: lacking,
              }) => (
                <label key={size}>
                  <input
                    type="radio"
                    name={group}
                    checked={size === offer.symbolsPerCard}
                    onChange={() => maker.choose({ perCard: size, cardCount: null })}
                  />
                  <strong>{t('deck.offer.size', { size })}</strong>{' '}
                  <span>{t('deck.offer.cards', { cards: cardCount })}</span>{' '}
                  <small>
                    {lacking > 0
                      ? t('deck.offer.lacking', { lacking, full })
                      : t('deck.offer.full')}
                  </small>
                </label>
              ),
            )}
          </div>
          {offer.symbolsLacking > 0 && (
            <p>{t('deck.lacking', { count: offer.symbolsLacking, full: offer.fullCardCount })}</p>
          )}
          <SettingField
            label={t('deck.count', { most: offer.cardCount })}
            type="number"
            range={[2, offer.cardCount]}
            value={Math.min(draft.cardCount ?? Infinity, offer.cardCount)}
            onCommit={(text) => maker.choose({ cardCount: Number(text) })}
          />
        </>
      ) : (
        <p className={fields.hint}>
          {t('deck.too-few', { count: FEWEST_SYMBOLS - symbols.length })}
        </p>
      )}
    </section>
  );
}
