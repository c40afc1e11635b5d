import type { DeckSymbol } from '@sprout-arcade/dobble-print/maker';
import { FEWEST_SYMBOLS, type EditorState, type Maker, type PrintPlan } from '@sprout-arcade/maker';
import { Layers, Shuffle } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../shell/button.js';
import { Choice } from '../shell/choice.js';
import { CardItems } from './card-items.js';
import fields from './fields.module.css';
import styles from './preview.module.css';
import { SymbolGrid } from './symbol-grid.js';
import { useWording } from './use-wording.js';

interface PreviewProps {
  readonly maker: Maker;
  readonly state: EditorState;
  readonly plan: PrintPlan;
  readonly isLayingOut: boolean;
  readonly isUnused: (symbol: DeckSymbol) => boolean;
  readonly onCard: (index: number) => void;
  readonly onSymbol: (symbol: DeckSymbol) => void;
}

const VIEWS = ['cards', 'symbols'] as const;
const BLANK_CARDS = 8;

function Cards({ maker, state, plan, isLayingOut, onCard }: PreviewProps): ReactNode {
  const { t } = useWording();
  const { project, shown } = state;
  const isStopped = !project && !isLayingOut;
  if (isStopped && !shown) {
    const lacking = t('deck.too-few', { count: FEWEST_SYMBOLS - plan.atOnce });
    return (
      <div className={styles.empty}>
        <Layers size={48} />
        <p role="status">{plan.offer ? t('deck.stopped') : lacking}</p>
        {plan.offer ? (
          <Button onClick={maker.layOut}>{t('deck.lay-out')}</Button>
        ) : (
          <Button onClick={() => maker.chooseFill(true)}>{t('symbols.fill')}</Button>
        )}
      </div>
    );
  }
  return (
    <ul className={styles.cards} aria-busy={isLayingOut}>
      {shown ? (
        <CardItems project={shown} disabled={isStopped} onCard={onCard} />
      ) : (
        Array.from({ length: BLANK_CARDS }, (_, at) => <li key={at} className={styles.blank} />)
      )}
    </ul>
  );
}

/** Says that the cards are behind the draft, after a layout was cancelled or has failed. */
function EarlierCardsNote({ maker, state, isLayingOut }: PreviewProps): ReactNode {
  const { t } = useWording();
  if (state.project || !state.shown || isLayingOut) return null;
  return (
    <div className={styles.earlier}>
      <span role="status">{t('deck.earlier')}</span>
      <Button onClick={maker.layOut}>{t('deck.lay-out')}</Button>
      {state.canGoBack && <Button onClick={maker.goBack}>{t('deck.go-back')}</Button>}
    </div>
  );
}

/** Every card as it will be printed, or every symbol. */
export function Preview(props: PreviewProps): ReactNode {
  const { t } = useWording();
  const [view, setView] = useState<(typeof VIEWS)[number]>('cards');
  return (
    <section className={styles.preview} aria-label={t('preview.title')}>
      <div className={styles.head}>
        <Choice
          label={t('preview.title')}
          options={VIEWS}
          value={view}
          nameOf={(name) => t(`preview.${name}`)}
          onChange={setView}
        />
        <p className={fields.hint}>
          {(view === 'symbols' || props.state.project) && t(`preview.${view}.hint`)}
        </p>
        <Button disabled={!props.plan.offer} onClick={props.maker.dealAgain}>
          <Shuffle />
          {t('preview.reshuffle')}
        </Button>
        <EarlierCardsNote {...props} />
      </div>
      {view === 'cards' ? (
        <Cards {...props} />
      ) : (
        <SymbolGrid
          symbols={props.plan.symbols}
          remarkOn={(symbol) => (props.isUnused(symbol) ? t('symbols.unused') : undefined)}
          onChoose={props.onSymbol}
        />
      )}
    </section>
  );
}
