import { Plus } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { Navigate } from 'react-router';
import { LinkButton } from '../../../shell/button.js';
import field from '../../../shell/field.module.css';
import { useStore } from '../../../shell/use-store.js';
import { library } from '../device.js';
import { Frame } from '../parts/frame.js';
import parts from '../parts/parts.module.css';
import { useIsEmpty } from '../parts/use-is-empty.js';
import { useWording } from '../parts/use-wording.js';
import { pathTo } from '../screens.js';
import { BackupAdvice } from './backup-advice.js';
import { HomeworkCard, LessonCard } from './class-cards.js';
import { ListCard } from './list-card.js';
import styles from './overview.module.css';

/** With more lists than this, one is quicker found than seen. */
const FEW_LISTS = 6;

/** The teacher's page: their lists, and their classes' results. A first visit goes to a new list. */
export function Overview(): ReactNode {
  const { t } = useWording();
  const searchId = useId();
  const [newId] = useState(library.newId);
  const [sought, setSought] = useState('');
  const lists = [...useStore(library.lists)];
  const passes = [...useStore(library.passes)];
  const homework = [...useStore(library.homework)];
  const newList = pathTo('list', newId);
  if (useIsEmpty()) return <Navigate to={newList} replace />;

  const canSearch = lists.length > FEW_LISTS;
  const wanted = canSearch ? sought.trim().toLowerCase() : '';
  const found = lists.filter(([, list]) =>
    `${list.title}\n${list.text}`.toLowerCase().includes(wanted),
  );
  const classes = [
    ...passes.map(([code, pass]) => ({
      at: pass.changedAt,
      card: <LessonCard key={code} code={code} pass={pass} />,
    })),
    ...homework.map(([id, held]) => ({
      at: held.changedAt,
      card: <HomeworkCard key={id} id={id} homework={held} />,
    })),
  ].sort((a, b) => b.at - a.at);

  return (
    <Frame isTop>
      <div className={styles.columns}>
        <section className={parts.stack}>
          <div className={styles.heading}>
            <h2>{t('overview.lists')}</h2>
            <LinkButton look="primary" to={newList}>
              <Plus />
              {t('overview.new')}
            </LinkButton>
          </div>
          {canSearch && (
            <div className={field.field}>
              <label htmlFor={searchId}>{t('overview.search')}</label>
              <input
                id={searchId}
                type="search"
                value={sought}
                onChange={({ target }) => setSought(target.value)}
              />
            </div>
          )}
          {found.length === 0 && <p className={parts.hint}>{t('overview.noLists')}</p>}
          <ul className={styles.cards}>
            {found.map(([id, list]) => (
              <ListCard key={id} id={id} list={list} />
            ))}
          </ul>
        </section>
        <section className={parts.stack}>
          <div className={styles.heading}>
            <h2>{t('overview.results')}</h2>
          </div>
          {classes.length === 0 && <p className={parts.hint}>{t('overview.noResults')}</p>}
          <ul className={styles.cards}>{classes.map(({ card }) => card)}</ul>
        </section>
      </div>
      <BackupAdvice />
    </Frame>
  );
}
