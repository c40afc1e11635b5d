import type { DeckOffer } from '@sprout-arcade/dobble-core';
import type { DeckSymbol, Project } from '@sprout-arcade/dobble-print/maker';
import {
  FEWEST_SYMBOLS,
  packsOf,
  type Draft,
  type Maker,
  type PrintPlan,
} from '@sprout-arcade/maker';
import { useId, type ReactNode } from 'react';
import { Choice } from '../shell/choice.js';
import { SettingField } from './fields.js';
import fields from './fields.module.css';
import styles from './steps.module.css';
import { useWording } from './use-wording.js';
import { Alike, Unmatched, Waiting } from './waiting.js';

interface DeckStepProps {
  readonly maker: Maker;
  readonly draft: Draft;
  readonly plan: PrintPlan;
  readonly project: Project | null;
  /** The user's symbols that are on no card. */
  readonly waiting: readonly DeckSymbol[];
}

function Offer({
  offer,
  plan,
}: {
  readonly offer: DeckOffer;
  readonly plan: PrintPlan;
}): ReactNode {
  const { t } = useWording();
  const { symbolsLacking: lacking, fullCardCount: full } = offer;
  const count = plan.ownCount - Math.min(offer.symbolCount, plan.ownAtOnce);
  return (
    <>
      <strong>{t('deck.offer.size', { size: offer.symbolsPerCard })}</strong>{' '}
      <span>{t('deck.offer.cards', { cards: offer.cardCount })}</span>{' '}
      <small>
        {lacking > 0 ? t('deck.offer.lacking', { lacking, full }) : t('deck.offer.full')}
      </small>{' '}
      {count > 0 && <small>{t('deck.offer.waiting', { count })}</small>}
    </>
  );
}

/** The decks that the symbols can make, and how many cards to print. */
export function DeckStep({ maker, draft, plan, project, waiting }: DeckStepProps): ReactNode {
  const { t } = useWording();
  const group = useId();
  const { offer, offers } = plan;
  const packs = packsOf(draft, plan);
  return (
    <section className={styles.step}>
      <h2>{t('deck.title')}</h2>
      {offer ? (
        <>
          <fieldset className={styles.offers} aria-label={t('deck.per-card')}>
            {offers.map((each) => (
              <label
                key={each.symbolsPerCard}
                data-checked={each.symbolsPerCard === offer.symbolsPerCard}
              >
                <input
                  type="radio"
                  name={group}
                  checked={each.symbolsPerCard === offer.symbolsPerCard}
                  onChange={() => maker.choose({ perCard: each.symbolsPerCard, cardCount: null })}
                />
                <Offer offer={each} plan={plan} />
              </label>
            ))}
          </fieldset>
          {offer.symbolsLacking > 0 && (
            <p>{t('deck.lacking', { count: offer.symbolsLacking, full: offer.fullCardCount })}</p>
          )}
          <SettingField
            label={t(packs === 2 ? 'deck.count-a-pack' : 'deck.count', { most: offer.cardCount })}
            type="number"
            range={[2, offer.cardCount]}
            value={Math.min(draft.cardCount ?? Infinity, offer.cardCount)}
            onCommit={(text) => maker.choose({ cardCount: Number(text) })}
          />
          {packs && (
            <div className={fields.group}>
              <Choice
                label={t('deck.packs')}
                options={[2, 1] as const}
                value={packs}
                nameOf={(count) => t(`deck.packs.${count}`)}
                onChange={(count) => maker.choose({ packs: count })}
              />
              <p className={fields.hint}>{t(`deck.packs.${packs}.about`)}</p>
            </div>
          )}
        </>
      ) : (
        <p className={fields.hint}>{t('deck.too-few', { count: FEWEST_SYMBOLS - plan.atOnce })}</p>
      )}
      <Alike plan={plan} />
      {project && <Unmatched project={project} own={draft.own} />}
      <Waiting waiting={waiting} onDeal={maker.dealAgain} />
    </section>
  );
}
