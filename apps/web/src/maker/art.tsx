import { artworkSvg } from '@sprout-arcade/dobble-print';
import {
  cardSvg,
  partsOf,
  type DeckSymbol,
  type PairSide,
  type Project,
} from '@sprout-arcade/dobble-print/maker';
import { strToU8 } from 'fflate';
import { useMemo, type ReactNode } from 'react';
import styles from './art.module.css';

/** An address for each photo, so that the eight cards that show it do not each hold its bytes. */
const addresses = new Map<string, string>();

function addressOf(source: string): string {
  const known = addresses.get(source);
  if (known) return known;
  const [, type, base64 = ''] = source.split(/[:;]|base64,/).filter(Boolean);
  const bytes = strToU8(atob(base64), true);
  const address = URL.createObjectURL(new Blob([bytes], { type }));
  addresses.set(source, address);
  return address;
}

function linkedSide(side: PairSide): PairSide {
  const { picture } = side;
  if (picture?.kind !== 'raster') return side;
  return { ...side, picture: { ...picture, source: addressOf(picture.source) } };
}

function linked(symbol: DeckSymbol): DeckSymbol {
  const { sides } = symbol;
  if (!sides) return linkedSide(symbol);
  return { ...symbol, sides: [linkedSide(sides[0]), linkedSide(sides[1])] };
}

/** The engine writes this markup itself, from checked data, and escapes all text in it. */
function Svg({ markup }: { readonly markup: string }): ReactNode {
  const html = useMemo(() => ({ ['__html']: markup }), [markup]);
  return <span className={styles.art} aria-hidden dangerouslySetInnerHTML={html} />;
}

/** One card, just as it is saved as SVG. */
export function CardArt({
  project,
  index,
}: {
  readonly project: Project;
  readonly index: number;
}): ReactNode {
  const markup = useMemo(
    () => cardSvg({ ...project, symbols: project.symbols.map(linked) }, index),
    [project, index],
  );
  return (
    <span className={styles[project.card.shape]}>
      <Svg markup={markup} />
    </span>
  );
}

/** A symbol's picture, or else its first word, on a piece of card. */
export function SymbolArt({ symbol }: { readonly symbol: DeckSymbol }): ReactNode {
  const markup = useMemo(() => {
    const parts = partsOf([linked(symbol)]);
    const artwork = parts.find(({ picture }) => picture)?.picture ?? parts[0]?.word;
    return artwork ? artworkSvg(artwork) : '';
  }, [symbol]);
  return (
    <span className={styles.chip}>
      <Svg markup={markup} />
    </span>
  );
}
