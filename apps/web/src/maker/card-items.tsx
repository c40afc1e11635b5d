import { placeInPack, type Project } from '@sprout-arcade/dobble-print/maker';
import { shownNames } from '@sprout-arcade/maker';
import type { ReactNode } from 'react';
import { CardArt } from './art.js';
import { useWording } from './use-wording.js';

interface CardItemsProps {
  readonly project: Project;
  readonly disabled?: boolean;
  /** Makes each card a toggle, which is on for these positions. */
  readonly picked?: readonly number[];
  readonly onCard: (index: number) => void;
}

/** A list's items, with a button for each card. Twins are side by side, so both packs are in view. */
export function CardItems({ project, disabled, picked, onCard }: CardItemsProps): ReactNode {
  const { t, nameCard } = useWording();
  return shownNames(project)
    .map((names, index) => ({ names, index, ...placeInPack(project, index) }))
    .sort((a, b) => a.number - b.number)
    .map(({ names, index }) => (
      <li key={index}>
        <button
          type="button"
          aria-label={t('card.label', {
            title: nameCard(project, index),
            names: names.join(t('fault.comma')),
          })}
          aria-pressed={picked?.includes(index)}
          disabled={disabled}
          onClick={() => onCard(index)}
        >
          <CardArt project={project} index={index} />
        </button>
      </li>
    ));
}
