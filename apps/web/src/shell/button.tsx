import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './button.module.css';
import { KeyCap } from './key-cap.js';
import { guardControl } from './tap-guard.js';

/** `primary` is the one thing to do next; `icon` is round, and needs an `aria-label`. */
type Look = 'primary' | 'plain' | 'icon';

interface ButtonProps extends Omit<ComponentProps<'button'>, 'className'> {
  readonly look?: Look;
  /** The key that does the same, shown where there is a keyboard. */
  readonly shortcut?: string;
  /** Whether a double tap acts once, for a button that turns into its opposite or makes something. */
  readonly actsOnce?: boolean;
}

/** A button in the game's accent colour. */
export function Button(props: ButtonProps): ReactNode {
  const { look = 'plain', shortcut, actsOnce, children, ...rest } = props;
  return (
    <button
      type="button"
      className={styles[look]}
      onClickCapture={actsOnce ? guardControl : undefined}
      {...rest}
    >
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
