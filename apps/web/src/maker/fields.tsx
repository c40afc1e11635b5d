import {
  use,
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type ComponentProps,
  type ReactNode,
} from 'react';
import field from '../shell/field.module.css';
import { BadSettingContext } from './bad-settings.js';
import styles from './fields.module.css';
import { useWording } from './use-wording.js';

interface SettingFieldProps extends Pick<ComponentProps<'input'>, 'step' | 'maxLength'> {
  readonly label: string;
  readonly type: 'text' | 'number' | 'color';
  readonly value: string | number;
  readonly range?: readonly [least: number, most: number];
  readonly onCommit: (value: string) => void;
}

/** A setting that is taken once it is finished and valid, not at each key: it may cost a layout. */
export function SettingField({
  label,
  value,
  range,
  onCommit,
  ...rest
}: SettingFieldProps): ReactNode {
  const { t } = useWording();
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<{ text: string; over: typeof value; isBad?: boolean }>();
  const pending = typed?.over === value ? typed : undefined;
  const [least, most] = range ?? [];

  const isBad = pending?.isBad;
  const report = use(BadSettingContext);
  useLayoutEffect(() => (isBad ? report(label) : undefined), [isBad, label, report]);

  // React's onChange is the browser's `input` event, and it has none for `change`.
  useEffect(() => {
    const element = input.current;
    function commit(): void {
      if (!element) return;
      const { valid } = element.validity;
      setTyped(valid ? undefined : { text: element.value, over: value, isBad: true });
      if (valid) onCommit(element.value);
    }
    element?.addEventListener('change', commit);
    return () => element?.removeEventListener('change', commit);
  }, [value, onCommit]);

  return (
    <div className={`${field.field} ${styles.field}`}>
      <label htmlFor={id}>{label}</label>
      <input
        {...rest}
        ref={input}
        id={id}
        min={least}
        max={most}
        required={range !== undefined}
        value={pending?.text ?? value}
        aria-invalid={isBad}
        onInput={({ currentTarget }) => setTyped({ text: currentTarget.value, over: value })}
      />
      {isBad && (
        <p className={field.fault} role="alert">
          {t('setting.range', { least: least ?? 0, most: most ?? 0 })}
        </p>
      )}
    </div>
  );
}
