import { useId, type ReactNode } from 'react';
import field from '../shell/field.module.css';
import styles from './lists.module.css';

interface SelectFieldProps<Value> {
  readonly label: string;
  readonly options: readonly Value[];
  readonly value: Value;
  readonly nameOf: (option: Value) => string;
  readonly onChange: (option: Value) => void;
}

/** One choice among too many for a row of buttons. */
export function SelectField<Value>(props: SelectFieldProps<Value>): ReactNode {
  const { options } = props;
  const id = useId();
  return (
    <div className={`${field.field} ${styles.select}`}>
      <label htmlFor={id}>{props.label}</label>
      <select
        id={id}
        value={options.indexOf(props.value)}
        onChange={({ target }) => props.onChange(options[target.selectedIndex] as Value)}
      >
        {options.map((option, at) => (
          <option key={at} value={at}>
            {props.nameOf(option)}
          </option>
        ))}
      </select>
    </div>
  );
}
