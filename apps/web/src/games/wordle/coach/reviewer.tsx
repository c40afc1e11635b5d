import { wordleMessages } from '@sprout-arcade/locales/wordle';
import { GAME_LANGUAGES, type GameLanguage } from '@sprout-arcade/play/wordle';
import {
  createReviewer,
  describeGameFault,
  shareReview,
  type Reviewer,
} from '@sprout-arcade/play/wordle/coach';
import { Share2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../../shell/button.js';
import { CopyText } from '../../../shell/copy-text.js';
import { Switch } from '../../../shell/switch.js';
import { TextField } from '../../../shell/text-field.js';
import { draftOf } from '../../../shell/use-draft.js';
import { useMessages } from '../../../shell/use-messages.js';
import { useRefresh } from '../../../shell/use-refresh.js';
import { useStore } from '../../../shell/use-store.js';
import { LanguageChoice } from '../language-choice.js';
import { KeptReviews } from './kept-reviews.js';
import { BoardReview } from './review.js';
import styles from './reviewer.module.css';
import { ports, useCoach } from './use-coach.js';

/** The page's reviewer, at its form. What was typed there outlasts the dialog. */
export function reviewerFor(language: GameLanguage): Reviewer {
  const reviewer = draftOf(`wordle/reviewer/${language}`, () => createReviewer(ports, language));
  reviewer.leave();
  reviewer.refresh();
  return reviewer;
}

function GameForm({ reviewer }: { readonly reviewer: Reviewer }): ReactNode {
  const t = useMessages(wordleMessages);
  const { typed, fault } = useStore(reviewer);
  return (
    <div className={styles.form}>
      <p>{t('outside.intro')}</p>
      <TextField
        label={t('outside.guesses')}
        value={typed.guesses}
        fault={fault ? describeGameFault(fault, t) : undefined}
        onChange={(guesses) => reviewer.edit({ guesses })}
        onSubmit={reviewer.submit}
      >
        {null}
      </TextField>
      <TextField
        label={t('outside.answer')}
        value={typed.answer}
        onChange={(answer) => reviewer.edit({ answer })}
        onSubmit={reviewer.submit}
      >
        <Button look="primary" type="submit">
          {t('outside.submit')}
        </Button>
      </TextField>
      <Switch
        label={t('setting.hard')}
        about={t('about.hard')}
        isOn={typed.hard}
        onChange={(hard) => reviewer.edit({ hard })}
      />
      <LanguageChoice
        label={t('menu.language')}
        options={GAME_LANGUAGES}
        value={typed.language}
        onChange={(language) => reviewer.edit({ language })}
      />
    </div>
  );
}

function Sharing({ text }: { readonly text: string }): ReactNode {
  const t = useMessages(wordleMessages);
  const [isShown, setShown] = useState(false);
  if (isShown) return <CopyText label={t('share.about')} text={text} />;
  return (
    <Button onClick={() => setShown(true)}>
      <Share2 />
      {t('share.action')}
    </Button>
  );
}

interface ReviewerProps {
  readonly language: GameLanguage;
  readonly colourBlind: boolean;
}

/** "Review any game": a form and the kept reviews, or else one review. */
export function ReviewerSheet({ language, colourBlind }: ReviewerProps): ReactNode {
  const t = useMessages(wordleMessages);
  const reviewer = useCoach(() => reviewerFor(language));
  const state = useStore(reviewer);
  const { game, kept } = state;
  useRefresh(reviewer.refresh);

  // Each screen takes the focus at its top, since the control that led to it has gone.
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    top.current?.closest('dialog')?.scrollTo(0, 0);
    (top.current?.querySelector<HTMLElement>(':not(label) > input') ?? top.current)?.focus({
      preventScroll: true,
    });
  }, [game]);

  const text = game && shareReview(state, game, colourBlind, t);
  return (
    <div ref={top} className={styles.screen} tabIndex={-1}>
      {game ? (
        <>
          <BoardReview findings={state} game={game} />
          {text && <Sharing text={text} />}
          <ButtonRow>
            <Button onClick={reviewer.correct}>{t('key.correct')}</Button>
            <Button look="primary" onClick={reviewer.leave}>
              {t('outside.another')}
            </Button>
          </ButtonRow>
        </>
      ) : (
        <>
          <GameForm reviewer={reviewer} />
          <KeptReviews kept={kept} onOpen={reviewer.open} onRemove={reviewer.remove} />
        </>
      )}
    </div>
  );
}
