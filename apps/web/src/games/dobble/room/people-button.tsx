import { roomMessages } from '@sprout-arcade/locales/room';
import { Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../shell/button.js';
import { Dialog } from '../../../shell/dialog.js';
import { spacedCode } from '../../../shell/join-code.js';
import { useMessages } from '../../../shell/use-messages.js';
import type { MemberProps } from './member-props.js';
import { People } from './people.js';

interface PeopleButtonProps extends MemberProps {
  /** What has gone wrong in the room, or nothing. */
  readonly notice: string;
}

/** A button for the bar, which lists the room's members during a game. */
export function PeopleButton({ notice, ...memberProps }: PeopleButtonProps): ReactNode {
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
          title={t('people.title', { code: spacedCode(memberProps.display.view.code) })}
          notice={notice}
          onClose={() => setIsOpen(false)}
        >
          <People {...memberProps} />
        </Dialog>
      )}
    </>
  );
}
