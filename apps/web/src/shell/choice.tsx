import { useId, type ReactNode } from 'react';
import styles from './choice.module.css';

interface ChoiceProps<Value> {
  readonly label: string;
  readonly options: readonly Value[];
  readonly value: Value | undefined;
  readonly nameOf: (option: Value) => string;
  /** For names that are not in the page's language, so that each is drawn and spoken rightly. */
  readonly languageOf?: (option: Value) => string;
  readonly onChange: (option: Value) => void;
}

/** One choice among a few, as a row of radio buttons. */
export function Choice<Value>({
  label,
  options,
  value,
  nameOf,
  languageOf,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  const group = useId();
  return (
    <fieldset className={styles.choice}>
      <legend>{label}</legend>
      <div className={styles.options}>
        {options.map((option) => (
          <label key={nameOf(option)} lang={languageOf?.(option)} data-checked={option === value}>
            <input
              type="radio"
              name={group}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {nameOf(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
