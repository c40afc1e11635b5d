import type { DeckOffer } from '@sprout-arcade/dobble-core';
import { FEWEST_SYMBOLS, type Draft, type Maker, type PrintPlan } from '@sprout-arcade/maker';
import { useId, type ReactNode } from 'react';
import { SettingField } from './fields.js';
import fields from './fields.module.css';
import styles from './steps.module.css';
import { useWording } from './use-wording.js';

interface DeckStepProps {
  readonly maker: Maker;
  readonly draft: Draft;
  readonly plan: PrintPlan;
}

function Offer({ offer }: { readonly offer: DeckOffer }): ReactNode {
  const { t } = useWording();
  const { symbolsLacking: lacking, fullCardCount: full } = offer;
  return (
    <>
      <strong>{t('deck.offer.size', { size: offer.symbolsPerCard })}</strong>{' '}
      <span>{t('deck.offer.cards', { cards: offer.cardCount })}</span>{' '}
      <small>
        {lacking > 0 ? t('deck.offer.lacking', { lacking, full }) : t('deck.offer.full')}
      </small>
    </>
  );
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
          <fieldset className={styles.offers} aria-label={t('deck.per-card')}>
            {offers.map((each) => (
              <label key={each.symbolsPerCard}>
                <input
                  type="radio"
                  name={group}
                  checked={each.symbolsPerCard === offer.symbolsPerCard}
                  onChange={() => maker.choose({ perCard: each.symbolsPerCard, cardCount: null })}
                />
                <Offer offer={each} />
              </label>
            ))}
          </fieldset>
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
