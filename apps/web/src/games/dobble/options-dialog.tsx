import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import {
  menuOf,
  type DobbleState,
  type DobbleIntent,
  type MenuRow,
} from '@sprout-arcade/play/dobble';
import type { ReactNode } from 'react';
import { Dialog } from '../../shell/dialog.js';
import { useMessages } from '../../shell/use-messages.js';
import { Confirm, Option } from './option.js';
import styles from './option.module.css';

interface OptionsProps {
  readonly setup: DobbleState['setup'];
  readonly dispatch: (intent: DobbleIntent) => void;
  readonly onClose: () => void;
  /** What else to say of the chosen game. */
  readonly children: ReactNode;
}

/** The choices that make a kind of game. Each takes effect, and is remembered, at once. */
export function OptionsDialog({ setup, dispatch, onClose, children }: OptionsProps): ReactNode {
  const t = useMessages(dobbleMessages);
  const { cardCount, options } = setup;
  const notes: Partial<Record<MenuRow['name'], string>> = {
    way: t(`rule.${options.way}`),
    perCard: t('summary.cards', { cardCount, perCard: options.perCard }),
  };

  return (
    <Dialog title={t('start.options')} onClose={onClose}>
      {menuOf(setup, t).map(({ name, label, values }) => (
        <Option
          key={name}
          name={name}
          label={label}
          note={notes[name]}
          options={values}
          value={values.find(({ isChosen }) => isChosen)}
          nameOf={(value) => value.label}
          onChange={(value) => dispatch({ type: 'choose', change: value.change })}
        />
      ))}
      {setup.heldBack.map((name) => (
        <p key={name} className={styles.note}>
          {t(`legible.${name}`)}
        </p>
      ))}
      {children}
      <Confirm onClick={() => dispatch({ type: 'start' })}>{t('keys.start')}</Confirm>
    </Dialog>
  );
}
