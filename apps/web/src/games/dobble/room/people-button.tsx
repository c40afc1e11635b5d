import { roomMessages } from '@sprout-arcade/locales/room';
import { spacedCode } from '@sprout-arcade/play/dobble/room';
import { Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../shell/button.js';
import { Dialog } from '../../../shell/dialog.js';
import { useMessages } from '../../../shell/use-messages.js';
import type { Inside } from './inside.js';
import { People } from './people.js';

/** A button for the bar, which shows who is in the room while the lobby cannot. */
export function PeopleButton(inside: Inside): ReactNode {
  const t = useMessages(roomMessages);
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button
        look="icon"
        aria-label={t('people.open')}
        title={t('people.open')}
        onClick={() => setIsOpen(true)}
      >
        <Users />
      </Button>
      {isOpen && (
        <Dialog
          title={t('people.title', { code: spacedCode(inside.sight.view.code) })}
          onClose={() => setIsOpen(false)}
        >
          <People {...inside} />
        </Dialog>
      )}
    </>
  );
}
