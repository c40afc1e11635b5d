import { wordleMessages } from '@sprout-arcade/locales/wordle';
import {
  alphabetOf,
  boardsOf,
  coachTask,
  describeModeInParts,
  describePrompt,
  isPlaying,
  keysFor,
  pathOf,
  PLAYING_KEYS,
  shapeOf,
} from '@sprout-arcade/play/wordle';
import { MODES } from '@sprout-arcade/wordle-core';
import {
  ChartBar,
  ChevronDown,
  ClipboardCheck,
  GraduationCap,
  Keyboard as KeyboardIcon,
  Lightbulb,
} from 'lucide-react';
import { useState, type CSSProperties, type ReactNode } from 'react';
import { Button, LinkButton } from '../../shell/button.js';
import { GameFrame } from '../../shell/game-frame.js';
import { useMessages } from '../../shell/use-messages.js';
import { useStore } from '../../shell/use-store.js';
import { Boards } from './board.js';
import { Ending } from './ending.js';
import { Help } from './help.js';
import { Keyboard } from './keyboard.js';
import styles from './page.module.css';
import { announce } from './screen-reader.js';
import { Settings } from './settings.js';
import { Sheet } from './sheet.js';
import { TypingField } from './typing-field.js';
import { useSheet } from './use-sheet.js';
import { useClassHosted, useWordle } from './use-wordle.js';

/** Sproutle in the browser. */
export default function WordlePage(): ReactNode {
  const t = useMessages(wordleMessages);
  const [sheet, setSheet] = useSheet();
  const [showsKeyboard, setShowsKeyboard] = useState(false);
  const wordle = useWordle(() => setSheet('coach'));
  const state = useStore(wordle);
  const { colourBlind } = useStore(wordle.settings);
  const isHosted = useClassHosted();
  const { mode, game, problem, refusal } = state;
  const shake = refusal && state.refusals % 2;
  const [heading, suffix] = describeModeInParts(state, t);
  const { boards, guessLimit } = MODES[mode.kind];
  // English needs no field, and an input method that is switched on would only get in its way.
  const hasOwnLetters = (game?.hosted ?? game?.rules) !== undefined;
  const sizes = { '--across': game?.length, '--down': guessLimit } as CSSProperties;

  return (
    <div data-palette={colourBlind ? 'colour-blind' : undefined}>
      <GameFrame
        game="wordle"
        keys={keysFor(state)}
        allKeys={PLAYING_KEYS}
        labelOf={t}
        help={<Help language={game?.language ?? 'en'} />}
        settings={<Settings store={wordle.settings} />}
        actions={
          <Button
            look="icon"
            aria-label={t('stats.title')}
            title={t('stats.title')}
            onClick={() => setSheet('statistics')}
          >
            <ChartBar />
          </Button>
        }
        // A live region speaks only when it changes, and the same word may be refused twice.
        announcement={announce(state, t) + (shake ? '\u00A0' : '')}
      >
        <div className={styles.page} data-boards={boards} style={sizes}>
          <div className={styles.modes}>
            <Button
              aria-label={t('menu.change', { mode: heading + suffix })}
              onClick={() => setSheet('modes')}
            >
              <span>{heading}</span>
              {suffix && <span data-language>{suffix}</span>}
              <ChevronDown />
            </Button>
            {coachTask(game) === 'hint' && (
              <Button title={t('key.hint')} data-hint onClick={() => setSheet('coach')}>
                <Lightbulb />
                <span className="visually-hidden">{t('key.hint')}</span>
              </Button>
            )}
            {mode.kind !== 'class' && (
              <Button title={t('mode.outside')} data-outside onClick={() => setSheet('outside')}>
                <ClipboardCheck />
                <span className="visually-hidden">{t('mode.outside')}</span>
              </Button>
            )}
            {game?.hosted && isPlaying(game) && (
              <Button
                title={t('keyboard.device')}
                data-device
                onClick={() => setShowsKeyboard(true)}
              >
                <KeyboardIcon />
                <span className="visually-hidden">{t('keyboard.device')}</span>
              </Button>
            )}
            {isHosted && mode.kind !== 'class' && (
              <LinkButton look="primary" to={pathOf({ kind: 'class' })}>
                <GraduationCap />
                {t('class.join')}
              </LinkButton>
            )}
          </div>
          <p className={refusal ? styles.refusal : styles.prompt}>{describePrompt(state, t)}</p>
          {game && (
            <Boards
              key={game.id}
              boards={boardsOf(game)}
              length={game.length}
              shape={shapeOf(game)}
              shake={shake}
              onRowTap={() => setShowsKeyboard(true)}
            />
          )}
          {isPlaying(game) && (hasOwnLetters || showsKeyboard) && (
            <TypingField
              row={wordle}
              showsKeyboard={showsKeyboard}
              onBlur={() => setShowsKeyboard(false)}
            />
          )}
          {game && (
            <Keyboard
              alphabet={alphabetOf(game)}
              boards={boardsOf(game)}
              capitalise={shapeOf(game).capitalise}
              disabled={!isPlaying(game)}
              onPress={wordle.press}
            />
          )}
          {!game && !problem && <p className={styles.loading}>{t('menu.loading')}</p>}
          <Ending state={state} onProceed={wordle.proceed} onOpen={setSheet} />
        </div>
        {sheet && <Sheet name={sheet} wordle={wordle} isHosted={isHosted} onOpen={setSheet} />}
      </GameFrame>
    </div>
  );
}
