import { LESSON_LIMITS } from '@sprout-arcade/lessons';
import { Copy, List } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { Button } from '../../../shell/button.js';
import { entriesOf, readWords } from '../control/list-text.js';
import { library } from '../device.js';
import { DeleteButton } from '../parts/delete-button.js';
import { labelled } from '../parts/frame.js';
import { useWording } from '../parts/use-wording.js';
import { pathTo } from '../screens.js';
import type { StoredList } from '../storage/formats.js';
import { Card } from './card.js';

/** More than fit on a card's line. */
const WORDS_SHOWN = 16;

interface ListCardProps {
  readonly id: string;
  readonly list: StoredList;
}

/** A list, to open, copy or delete. */
export function ListCard({ id, list }: ListCardProps): ReactNode {
  const { t, titleOf } = useWording();
  const navigate = useNavigate();
  const words = useMemo(() => entriesOf(readWords(list)).map(({ word }) => word), [list]);
  const title = titleOf(list);
  const size = words.length > 0 ? t('list.size', { count: words.length }) : t('list.unfinished');

  function copy(): void {
    const copyId = library.newId();
    const named = t('list.copied', { title }).slice(0, LESSON_LIMITS.titleLength);
    library.lists.put(copyId, { ...list, title: named });
    void navigate(pathTo('list', copyId));
  }

  return (
    <Card
      to={pathTo('list', id)}
      icon={<List />}
      title={title}
      lines={[
        `${size} · ${t('date.day', { ms: list.changedAt })}`,
        words.slice(0, WORDS_SHOWN).join(', '),
      ]}
    >
      <Button look="icon" {...labelled(t('list.copy', { title }))} actsOnce onClick={copy}>
        <Copy />
      </Button>
      <DeleteButton
        isIcon
        label={t('delete.named', { title })}
        warning={t('list.delete.warning')}
        onDelete={() => {
          library.lists.remove(id);
          return undefined;
        }}
      />
    </Card>
  );
}
