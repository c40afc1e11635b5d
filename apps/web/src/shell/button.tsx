import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './button.module.css';
import { KeyCap } from './key-cap.js';

/** `primary` is the one thing to do next; `icon` is round, and needs an `aria-label`. */
type Look = 'primary' | 'plain' | 'icon';

interface ButtonProps extends Omit<ComponentProps<'button'>, 'className'> {
  readonly look?: Look;
  /** The key that does the same, shown where there is a keyboard. */
  readonly shortcut?: string;
}

/** A button in the game's accent colour. */
export function Button({ look = 'plain', shortcut, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={styles[look]} {...rest}>
      {children}
      {shortcut && <KeyCap caption={shortcut} isDecoration />}
    </button>
  );
}

/** A link that looks like a button. */
export function LinkButton({
  look = 'plain',
  ...rest
}: ComponentProps<typeof Link> & { readonly look?: Look }): ReactNode {
  return <Link className={styles[look]} {...rest} />;
}

/** Buttons that share the width of a row, and wrap where it is too narrow. */
export function ButtonRow({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}
