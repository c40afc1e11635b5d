import { useEffect, useId, useRef, type ReactNode } from 'react';
import styles from './big-field.module.css';

interface BigFieldProps {
  readonly kind: 'code' | 'name';
  readonly label: string;
  readonly value: string;
  /** What is wrong with the value. The field takes the focus when there is something. */
  readonly fault: string | undefined;
  /** Whether it takes the focus as it appears. */
  readonly isFirst: boolean;
  readonly onChange: (value: string) => void;
}

/** A field for a code or a name. On a shared device it must not offer what the last pupil typed. */
export function BigField(props: BigFieldProps): ReactNode {
  const { kind, fault } = props;
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (fault) input.current?.focus();
  }, [fault]);
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{props.label}</label>
      <input
        ref={input}
        id={id}
        dir="auto"
        data-kind={kind}
        value={props.value}
        autoFocus={props.isFirst}
        autoCapitalize={kind === 'code' ? 'characters' : 'words'}
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
        aria-invalid={fault !== undefined}
        aria-describedby={`${id}-fault`}
        onChange={({ target }) => props.onChange(target.value)}
      />
      <p id={`${id}-fault`} role="alert">
        {fault}
      </p>
    </div>
  );
}
