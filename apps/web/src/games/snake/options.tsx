import { snakeMessages } from '@sprout-arcade/locales/snake';
import {
  optionRows,
  type OptionRow,
  type SnakeIntent,
  type SnakeState,
} from '@sprout-arcade/play/snake';
import type { ReactNode } from 'react';
import { Choice } from '../../shell/choice.js';
import { useMessages } from '../../shell/use-messages.js';
import styles from './sheets.module.css';

interface OptionsProps {
  readonly settings: SnakeState['settings'];
  readonly send: (intent: SnakeIntent) => void;
}

/** One of the options, as radio buttons. */
export function Option({
  row,
  send,
}: Pick<OptionsProps, 'send'> & { readonly row: OptionRow }): ReactNode {
  return (
    <Choice
      label={row.label}
      options={row.choices}
      value={row.choices.find(({ isChosen }) => isChosen)}
      nameOf={({ name }) => name}
      onChange={({ changes }) => send({ type: 'choose', changes })}
    />
  );
}

/** The board, its edges, its apples and the autopilot. */
export function Options({ settings, send }: OptionsProps): ReactNode {
  const t = useMessages(snakeMessages);
  return (
    <>
      {Object.values(optionRows(settings, t)).map((row) => (
        <Option key={row.label} row={row} send={send} />
      ))}
      <p className={styles.note}>{t('options.note')}</p>
    </>
  );
}
