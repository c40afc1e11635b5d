/** The mistakes that the solution can be made with. */
export type DobbleFault =
  | 'counts modulo a prime power'
  | 'leaves out the last card'
  | 'prints a card twice'
  | 'leaves out the symbol of each direction'
  | 'repeats a symbol to fill a card'
  | 'takes the size for the order'
  | 'ignores its argument'
  | 'puts one symbol on every card'
  | 'has no case for two symbols'
  | 'has only 57 pictures'
  | 'names its symbols by gluing digits';

/** Cyclic planes: every card is one set of differences, moved along. The arcade counts in a field. */
const DIFFERENCES = new Map([
  [1, [0, 1]],
  [4, [0, 1, 4, 14, 16]],
  [8, [0, 1, 3, 7, 15, 31, 36, 54, 63]],
]);

const upTo = (count: number) => [...Array(count).keys()];

function plane(order: number, fault?: DobbleFault): string[][] {
  const differences = DIFFERENCES.get(order);
  if (differences && (order === 1 || fault !== 'counts modulo a prime power')) {
    const count = order * order + order + 1;
    return upTo(count).map((card) => differences.map((step) => String((card + step) % count)));
  }
  const glue = fault === 'names its symbols by gluing digits' ? '' : '_';
  const point = (x: number, y: number) => `p${x}${glue}${y % order}`;
  const direction = (slope: number) =>
    fault === 'leaves out the symbol of each direction' ? [] : [`d${slope}`];
  return [
    ...upTo(order).flatMap((slope) =>
      upTo(order).map((y) => [
        ...upTo(order).map((x) => point(x, slope * x + y)),
        ...direction(slope),
      ]),
    ),
    ...upTo(order).map((x) => [...upTo(order).map((y) => point(x, y)), ...direction(order)]),
    upTo(order + 1).map((slope) => `d${slope}`),
  ];
}

/** A deck generator that is unlike the arcade's. */
export function dobbleSolution(asked: number, fault?: DobbleFault): string[][] {
  const size = fault === 'ignores its argument' ? 8 : asked;
  if (fault === 'has no case for two symbols' && size === 2) throw new RangeError('order 1');
  if (fault === 'has only 57 pictures' && size > 8) throw new RangeError('no picture 57');
  if (fault === 'takes the size for the order') return size > 9 ? [] : dobbleSolution(size + 1);
  if (fault === 'puts one symbol on every card') {
    return upTo(size * size - size + 1).map((card) => [
      'sun',
      ...upTo(size - 1).map((at) => `s${card}_${at}`),
    ]);
  }
  const filled = (card: string[], at: number) => [
    ...card,
    fault === 'repeats a symbol to fill a card' ? card[0]! : `own${at}`,
  ];
  const cards = size === 7 ? plane(5, fault).map(filled) : plane(size - 1, fault);
  if (fault === 'leaves out the last card') cards.pop();
  if (fault === 'prints a card twice') cards[1] = cards[0]!;
  return cards;
}
