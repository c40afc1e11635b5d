import type { DeckSymbol, Project } from '@sprout-arcade/dobble-print/maker';
import { Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../shell/button.js';
import { Dialog } from '../shell/dialog.js';
import { CardArt } from './art.js';
import fields from './fields.module.css';
import styles from './preview.module.css';
import { SymbolGrid } from './symbol-grid.js';
import { useWording } from './use-wording.js';

interface CardDialogProps {
  readonly project: Project;
  readonly index: number;
  readonly onReshuffle: () => void;
  readonly onSymbol: (symbol: DeckSymbol) => void;
  readonly onClose: () => void;
}

/** One card, large, to reshuffle or to pick a symbol from. */
export function CardDialog({ project, index, ...on }: CardDialogProps): ReactNode {
  const { t, nameCard } = useWording();
  const symbols = project.cards[index]?.flatMap(({ symbol }) => project.symbols[symbol] ?? []);
  if (!symbols) return null;
  return (
    <Dialog title={nameCard(project, index)} onClose={on.onClose}>
      <div className={styles.large}>
        <CardArt project={project} index={index} />
      </div>
      <Button look="primary" onClick={on.onReshuffle}>
        <Shuffle />
        {t('card.reshuffle')}
      </Button>
      <div className={fields.group}>
        <h3>{t('card.swap')}</h3>
        <SymbolGrid symbols={symbols} onChoose={on.onSymbol} />
      </div>
    </Dialog>
  );
}
