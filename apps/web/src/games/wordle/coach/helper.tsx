import { wordleMessages } from '@sprout-arcade/locales/wordle';
import { tilesOf, withLanguage, type GameLanguage } from '@sprout-arcade/play/wordle';
import { capitals } from '@sprout-arcade/wordle-core';
import {
  createHelper,
  describeHelp,
  describeHelperFault,
  isClashing,
  suggestedWord,
  wonGame,
  type Helper,
  type TypedGame,
} from '@sprout-arcade/play/wordle/coach';
import type { ScoredGuess } from '@sprout-arcade/wordle-core';
import { WORD_LENGTHS } from '@sprout-arcade/wordle-core/words';
import { Trash2 } from 'lucide-react';
import { useEffect, type CSSProperties, type ReactNode } from 'react';
import { Button } from '../../../shell/button.js';
import { Choice } from '../../../shell/choice.js';
import { digitOf, isGameKey } from '../../../shell/game-key.js';
import { Switch } from '../../../shell/switch.js';
import { TextField } from '../../../shell/text-field.js';
import { draftOf } from '../../../shell/use-draft.js';
import { useMessages } from '../../../shell/use-messages.js';
import { useRefresh } from '../../../shell/use-refresh.js';
import { useStore } from '../../../shell/use-store.js';
import { describeRow, describeTile } from '../screen-reader.js';
import { Tiles } from '../tiles.js';
import styles from './helper.module.css';
import { Notes, Progress } from './notes.js';
import { useCoach } from './use-coach.js';

interface RowProps {
  readonly helper: Helper;
  readonly row: number;
  readonly clue: ScoredGuess;
  readonly clashes: boolean;
}

function Row({ helper, row, clue, clashes }: RowProps): ReactNode {
  const t = useMessages(wordleMessages);
  const remove = t('helper.remove', { word: capitals(clue.guess) });
  return (
    <li data-clashes={clashes}>
      {tilesOf(clue).map((tile, place) => (
        <button
          key={place}
          type="button"
          className={styles.letter}
          aria-label={describeTile(tile, t)}
          onClick={() => helper.turn(row, place)}
        >
          <Tiles tiles={[tile]} />
        </button>
      ))}
      <Button look="icon" aria-label={remove} title={remove} onClick={() => helper.remove(row)}>
        <Trash2 />
      </Button>
    </li>
  );
}

/** Lets the number keys colour a row, wherever the focus is. */
function useNumberKeys(helper: Helper): void {
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const digit = digitOf(event);
      // Within a word, AZERTY's 2 is the letter é.
      const isSpelling = digit !== event.key && helper.getState().draft !== '';
      if (!digit || isSpelling || !isGameKey(event, 'page')) return;
      if (helper.press(digit)) event.preventDefault();
    };
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, [helper]);
}

interface HelperProps {
  readonly language: GameLanguage;
  readonly onReview: (game: TypedGame) => void;
}

/** The helper for a game played elsewhere. */
export function HelperSheet({ language, onReview }: HelperProps): ReactNode {
  const t = useMessages(wordleMessages);
  const helper = useCoach((ports) =>
    draftOf(`wordle/helper/${language}`, () => createHelper(ports, language)),
  );
  const state = useStore(helper);
  const { rows, length, hard, anyWord, draft, chosen } = state;
  const { points, notes } = describeHelp(state, t);
  const offer = draft ? undefined : suggestedWord(state);
  const won = wonGame(state);
  useNumberKeys(helper);
  useRefresh(helper.refresh);

  return (
    <>
      <p>{t(rows.length > 0 ? 'helper.tap' : 'helper.intro')}</p>
      {rows.length === 0 ? (
        <Choice
          label={t('helper.size')}
          options={WORD_LENGTHS}
          value={length}
          nameOf={String}
          onChange={(chosen) => helper.configure({ length: chosen })}
        />
      ) : (
        <ol className={styles.rows} style={{ '--across': length } as CSSProperties}>
          {rows.map((clue, row) => (
            // A removed row's button goes with it, so that a double tap removes only one.
            <Row
              key={`${row} ${clue.guess}`}
              helper={helper}
              row={row}
              clue={clue}
              clashes={isClashing(state, row)}
            />
          ))}
        </ol>
      )}
      <p className="visually-hidden" aria-live="polite">
        {rows[chosen] && describeRow(tilesOf(rows[chosen]), chosen, t)}
      </p>
      <div className={styles.answer} aria-live="polite">
        <strong>{points}</strong>
        <Notes notes={notes} />
        <Progress findings={state} />
        {won && <Button onClick={() => onReview(won)}>{t('helper.review')}</Button>}
      </div>
      <TextField
        label={withLanguage(t('helper.word'), language, t)}
        value={draft}
        fault={describeHelperFault(state, t)}
        onChange={helper.setDraft}
        onSubmit={helper.add}
      >
        <Button look="primary" type="submit">
          {offer ? t('helper.use', { word: capitals(offer) }) : t('key.add')}
        </Button>
      </TextField>
      <Switch
        label={t('setting.hard')}
        about={t('about.hard')}
        isOn={hard}
        onChange={(isOn) => helper.configure({ hard: isOn })}
      />
      <Switch
        label={t('setting.anyWord')}
        about={t('about.anyWord')}
        isOn={anyWord}
        onChange={(isOn) => helper.configure({ anyWord: isOn })}
      />
      {rows.length > 0 && <Button onClick={helper.clear}>{t('helper.clear')}</Button>}
    </>
  );
}
