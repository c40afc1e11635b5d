import { spriteOf } from '@sprout-arcade/byow-art';
import { CREATURES, type TileKind } from '@sprout-arcade/byow-core';
import { describeKind, HELP_TOPICS } from '@sprout-arcade/play/byow';
import { helpOf } from '@sprout-arcade/play/byow/expedition';
import type { ReactNode } from 'react';
import styles from './help.module.css';
import { Sprite } from './pixels.js';
import { useByowMessages, useExpeditionMessages } from './use-byow-messages.js';

const GUIDED = [
  ...(['stairs', 'seed', 'berries', 'tonic', 'coins', 'lamp', 'shrine', 'trader'] as const),
  ...(Object.keys(CREATURES) as TileKind[]),
];

/** How to play. Classic's has all that can be met too, where Expedition has its field guide. */
export function Help({ isClassic }: { readonly isClassic: boolean }): ReactNode {
  const t = useByowMessages();
  const words = useExpeditionMessages();
  if (!isClassic) return helpOf(words).map((text) => <p key={text}>{text}</p>);
  return (
    <>
      {HELP_TOPICS.map((topic) => (
        <p key={topic}>{t(topic)}</p>
      ))}
      <h3>{t('stage.guide')}</h3>
      <ul className={styles.guide}>
        {GUIDED.map((kind) => ({ kind, ...describeKind(kind, t) })).map(
          ({ kind, name, detail }) => (
            <li key={kind}>
              <Sprite image={spriteOf(kind).image} />
              <p>
                <strong>{name}</strong> {detail}
              </p>
            </li>
          ),
        )}
      </ul>
    </>
  );
}
