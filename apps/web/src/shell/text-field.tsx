import { useId, type ReactNode } from 'react';
import styles from './field.module.css';

interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  /** What is wrong with the value. */
  readonly fault?: string;
  readonly onChange: (value: string) => void;
  readonly onSubmit: () => void;
  /** The button that submits it. */
  readonly children: ReactNode;
}

/** A form of one line of text, which the browser leaves as it was typed. */
export function TextField(props: TextFieldProps): ReactNode {
  const id = useId();
  return (
    <form
      className={styles.field}
      onSubmit={(event) => {
        event.preventDefault();
        props.onSubmit();
      }}
    >
      <label htmlFor={id}>{props.label}</label>
      <div className={styles.row}>
        <input
          id={id}
          value={props.value}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          aria-invalid={props.fault !== undefined}
          onChange={({ target }) => props.onChange(target.value)}
        />
        {props.children}
      </div>
      <p className={styles.fault} role="alert">
        {props.fault}
      </p>
    </form>
  );
}
