import { keyHints } from '@sprout-arcade/play';
import { byowMessages, type ByowBinding, type ByowController } from '@sprout-arcade/play/byow';
import type { ReactNode } from 'react';
import { Button } from '../../shell/button.js';
import { useMessages } from '../../shell/use-messages.js';

interface KeyButtonProps {
  readonly binding: ByowBinding;
  readonly controller: ByowController;
  readonly look?: 'primary' | 'plain';
}

/** A button that types what one row of the key table says. */
export function KeyButton({ binding, controller, look }: KeyButtonProps): ReactNode {
  const t = useMessages(byowMessages);
  return (
    <Button
      look={look}
      shortcut={keyHints([binding])[0]?.captions[0]}
      onClick={() => controller.type(binding.intent)}
    >
      {t(binding.label)}
    </Button>
  );
}
