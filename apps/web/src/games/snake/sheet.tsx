import { snakeMessages } from '@sprout-arcade/locales/snake';
import { isMenu, type SnakeIntent, type SnakeState } from '@sprout-arcade/play/snake';
import type { ReactNode } from 'react';
import { CopyText } from '../../shell/copy-text.js';
import { Dialog } from '../../shell/dialog.js';
import { useMessages } from '../../shell/use-messages.js';
import { HighScores } from './high-scores.js';
import { Menu } from './menu.js';
import { Options } from './options.js';

interface SheetProps {
  readonly state: SnakeState;
  readonly send: (intent: SnakeIntent) => void;
}

/** The page that is open over the game, if one is. */
export function Sheet({ state, send }: SheetProps): ReactNode {
  const t = useMessages(snakeMessages);
  const { sheet, settings, round, link } = state;
  if (sheet === null) return null;
  if (isMenu(sheet)) return <Menu name={sheet} state={state} send={send} />;
  return (
    <Dialog title={t(`action.${sheet}`)} onClose={() => send({ type: 'show', sheet: null })}>
      {sheet === 'options' && <Options settings={settings} send={send} />}
      {sheet === 'scores' && <HighScores state={state} />}
      {sheet === 'share' && (
        <CopyText
          label={t(round.snakes.length > 1 ? 'share.duel' : 'share.label')}
          text={location.origin + location.pathname + link}
        />
      )}
    </Dialog>
  );
}
