import { LESSON_LIMITS, makeList } from '@sprout-arcade/lessons';
import { ArrowLeftRight } from 'lucide-react';
import { useEffect, useId, useMemo, useRef, type ReactNode } from 'react';
import { ListInput } from '../../../lists/list-input.js';
import { Button } from '../../../shell/button.js';
import field from '../../../shell/field.module.css';
import { entriesOf, readWords } from '../control/list-text.js';
import { Frame } from '../parts/frame.js';
import parts from '../parts/parts.module.css';
import { useIsEmpty } from '../parts/use-is-empty.js';
import { useWording } from '../parts/use-wording.js';
import { Activities } from './activities.js';
import styles from './list.module.css';
import { problemText } from './problem-text.js';
import { useList } from './use-list.js';

/** One list: its words on one side, and the three things that it gives on the other. */
export function ListPage({ id }: { readonly id: string }): ReactNode {
  const { t, titleOf } = useWording();
  const titleId = useId();
  const editor = useRef<HTMLElement>(null);
  const { list, source, change, changeSource } = useList(id);
  const reading = useMemo(() => readWords(source), [source]);
  const { title } = list;
  const made = useMemo(() => makeList({ title, words: entriesOf(reading) }), [title, reading]);
  const ready = 'list' in made ? made.list : null;
  const [first, second] = reading?.ok ? reading.layout.columns : [];
  const clues = ready?.words.filter(({ clue }) => clue !== '').length ?? 0;

  // A new list is ready to be pasted into. On a phone that would only raise the keyboard over it.
  useEffect(() => {
    const box = editor.current?.querySelector('textarea');
    if (box?.value === '' && matchMedia('(pointer: fine)').matches) box.focus();
  }, [id]);

  function status(): string {
    if (!reading) return t('list.about', { limit: LESSON_LIMITS.words });
    if (!reading.ok) return '';
    if ('problem' in made) return problemText(made.problem, reading.items, t);
    const [repeat] = made.repeats;
    const count = t('list.count', { count: made.list.words.length, clues });
    return repeat ? `${count} ${t('list.repeats', { word: repeat.word })}` : count;
  }

  return (
    <Frame title={titleOf(list)} isTop={useIsEmpty()}>
      <div className={styles.columns}>
        <section ref={editor} className={styles.editor} aria-label={t('list.region')}>
          <div className={field.field}>
            <label htmlFor={titleId}>{t('list.title')}</label>
            <input
              id={titleId}
              value={title}
              maxLength={LESSON_LIMITS.titleLength}
              autoComplete="off"
              placeholder={t('list.title.example')}
              onChange={({ target }) => change({ title: target.value })}
            />
          </div>
          <ListInput
            kind="pairs"
            label={t('list.words')}
            example={t('list.words.example')}
            source={source}
            reading={reading}
            onChange={changeSource}
          />
          {first && second && clues > 0 && (
            <div className={styles.sides}>
              <p className={parts.hint}>{t('list.sides')}</p>
              <Button
                actsOnce
                onClick={() =>
                  changeSource({
                    ...source,
                    options: { ...source.options, pairColumns: [second, first] },
                  })
                }
              >
                <ArrowLeftRight />
                {t('list.swap')}
              </Button>
            </div>
          )}
        </section>
        <div className={parts.stack}>
          <p role="status" className={reading && !ready ? parts.fault : styles.status}>
            {status()}
          </p>
          <Activities stored={list} list={ready} onChange={change} />
        </div>
      </div>
    </Frame>
  );
}
