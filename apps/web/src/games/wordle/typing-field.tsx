import { wordleMessages } from '@sprout-arcade/locales/wordle';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import styles from './typing-field.module.css';

/** A row of tiles that can be typed into. */
interface TypedRow {
  /** Takes a key, named as in `KeyboardEvent.key`, and says whether it was of use. */
  readonly press: (key: string) => boolean;
  readonly read: () => string;
  /** Replaces all that was typed. */
  readonly write: (text: string) => void;
  readonly subscribe: (listener: () => void) => () => void;
}

interface TypingFieldProps {
  /** It must keep its identity between renders. */
  readonly row: TypedRow;
  /** Whether a touch screen's own keyboard is wanted. A real keyboard types either way. */
  readonly showsKeyboard: boolean;
  readonly onBlur: () => void;
}

/**
 * Keeps a field's text and the row alike. Plain typing goes in as keys, which wait for a server's
 * reply. What an input method composes or corrects may change earlier letters, so it replaces the row.
 */
function connect(field: HTMLInputElement, row: TypedRow, signal: AbortSignal): void {
  let isComposing = false;
  function showDraft(): void {
    const text = row.read();
    // Setting the text would break off a composition.
    if (!isComposing && field.value !== text) field.value = text;
  }
  function takeText(): void {
    row.write(field.value);
    showDraft();
  }
  function takeKeys(event: InputEvent): void {
    const isAtEnd = field.selectionStart === field.value.length;
    if (isComposing || !event.cancelable || event.inputType !== 'insertText' || !isAtEnd) return;
    event.preventDefault();
    for (const key of event.data ?? '') row.press(key);
  }
  function endComposition(): void {
    isComposing = false;
    takeText();
  }
  // The board takes the focus back from buttons and dialogs, and passes it on to here.
  function takeFocus(): void {
    if (document.activeElement?.matches('main, body')) field.focus({ preventScroll: true });
    // After a click in a dialog, Chromium gives the field back its focus but no caret to type at.
    if (document.activeElement === field && !isComposing) {
      field.setSelectionRange(field.value.length, field.value.length);
    }
  }

  // Safari and Edge would otherwise offer to finish the word. React's types lack the attribute.
  field.setAttribute('writingsuggestions', 'false');
  field.addEventListener('beforeinput', takeKeys, { signal });
  field.addEventListener('input', takeText, { signal });
  field.addEventListener('compositionstart', () => (isComposing = true), { signal });
  field.addEventListener('compositionend', endComposition, { signal });
  addEventListener('focusin', () => setTimeout(takeFocus), { signal });
  signal.addEventListener('abort', row.subscribe(showDraft));
  showDraft();
  takeFocus();
}

/** An unseen text field, since dead keys, input methods and a phone's keyboard type into no other. */
export function TypingField({ row, showsKeyboard, onBlur }: TypingFieldProps): ReactNode {
  const t = useMessages(wordleMessages);
  const ref = useRef<HTMLInputElement>(null);
  const isRefocusing = useRef(false);

  useEffect(() => {
    const connection = new AbortController();
    if (ref.current) connect(ref.current, row, connection.signal);
    return () => connection.abort();
  }, [row]);

  // A phone shows its keyboard only for a field that gains the focus during a tap.
  useEffect(() => {
    if (!showsKeyboard) return;
    isRefocusing.current = true;
    ref.current?.blur();
    ref.current?.focus({ preventScroll: true });
    isRefocusing.current = false;
  }, [showsKeyboard]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    // A held Enter would run through the result and into the next game.
    const isHeld = event.key === 'Enter' && event.repeat;
    if (isHeld || (event.key === 'Backspace' && row.press(event.key))) event.preventDefault();
  }

  return (
    <form
      className={styles.form}
      // An Enter that only ends a composition submits no form, though Safari reports it as a key.
      onSubmit={(event) => {
        event.preventDefault();
        row.press('Enter');
      }}
    >
      <input
        ref={ref}
        aria-label={t('keyboard.field')}
        tabIndex={-1}
        inputMode={showsKeyboard ? 'text' : 'none'}
        enterKeyHint="go"
        autoCapitalize="none"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        onKeyDown={onKeyDown}
        onBlur={() => {
          if (!isRefocusing.current) onBlur();
        }}
      />
    </form>
  );
}
