/** Cards drawn as words, one letter a symbol: `ABC ADE`. */
export const drawCards = (text: string) => text.split(' ').map((card) => card.split(''));

/** An argument that only plain JavaScript could pass. */
export const untyped = (value?: unknown) => value as never;
