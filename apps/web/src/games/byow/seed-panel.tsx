import { byowMessages } from '@sprout-arcade/locales/byow';
import { shortcutOf } from '@sprout-arcade/play';
import {
  BYOW_KEYS,
  seedProblem,
  type ByowBinding,
  type ByowController,
} from '@sprout-arcade/play/byow';
import { Delete, Dices } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { Button } from '../../shell/button.js';
import { digitOf, isGameKey } from '../../shell/game-key.js';
import { Panel } from '../../shell/panel.js';
import { useMessages } from '../../shell/use-messages.js';
import styles from './seed-panel.module.css';
import type { Eventful } from './use-events.js';

interface SeedPanelProps {
  readonly digits: string;
  readonly events: Eventful['events'];
  readonly controller: Pick<ByowController, 'press' | 'type' | 'paste'>;
}

/** The seed as typed, and a keypad for those without a keyboard. */
export function SeedPanel({ digits, events, controller }: SeedPanelProps): ReactNode {
  const t = useMessages(byowMessages);
  const problem = seedProblem(digits, events, t);
  const { pick, erase, start, back } = BYOW_KEYS;
  const box = useRef<HTMLInputElement>(null);

  // A seed too long for the box loses its start from view, not the digit just typed.
  useLayoutEffect(() => {
    if (box.current) box.current.scrollLeft = box.current.scrollWidth;
  }, [digits]);

  // Keys reach the box wherever the focus is, so pasted text must too.
  useEffect(() => {
    function paste(event: ClipboardEvent): void {
      if (document.querySelector('dialog[open]')) return;
      event.preventDefault();
      controller.paste(event.clipboardData?.getData('text') ?? '');
    }
    window.addEventListener('paste', paste);
    return () => window.removeEventListener('paste', paste);
  }, [controller]);

  /** The page leaves a focused field its keys, but these are still the game's. */
  function pressInBox(event: KeyboardEvent): void {
    const { nativeEvent } = event;
    if (!isGameKey(nativeEvent, 'page') || !controller.press(digitOf(nativeEvent) ?? event.key))
      return;
    event.preventDefault();
    // The key may have closed this panel, and the page would then play it again.
    event.stopPropagation();
  }

  const digitButton = (digit: string): ReactNode => (
    <Button key={digit} onClick={() => controller.type([digit])}>
      {digit}
    </Button>
  );
  const iconButton = ({ label, intent }: ByowBinding, icon: ReactNode): ReactNode => (
    <Button aria-label={t(label)} title={t(label)} onClick={() => controller.type(intent)}>
      {icon}
    </Button>
  );
  const actionButton = (binding: ByowBinding, look: 'primary' | 'plain'): ReactNode => (
    <Button
      look={look}
      shortcut={shortcutOf(binding)}
      onClick={() => controller.type(binding.intent)}
    >
      {t(binding.label)}
    </Button>
  );

  return (
    <Panel
      title={t('seed.title')}
      actions={
        <>
          {actionButton(start, 'primary')}
          {actionButton(back, 'plain')}
        </>
      }
    >
      <div>
        {/* It is a real field, so that a long press offers Paste. The keypad stands in for a phone's. */}
        <input
          ref={box}
          className={styles.digits}
          inputMode="none"
          autoComplete="off"
          aria-label={t('seed.label')}
          value={digits}
          onKeyDown={pressInBox}
          onChange={({ target }) => controller.paste(target.value)}
        />
        <p className={problem ? styles.problem : styles.prompt}>{problem || t('seed.prompt')}</p>
      </div>
      {/* A clicked key must not take the focus, or Enter would type it again instead of starting. */}
      <div className={styles.keypad} onMouseDown={(event) => event.preventDefault()}>
        {Array.from('123456789', digitButton)}
        {iconButton(pick, <Dices />)}
        {digitButton('0')}
        {iconButton(erase, <Delete />)}
      </div>
    </Panel>
  );
}
