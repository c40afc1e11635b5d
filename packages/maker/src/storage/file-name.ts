/** The file for one card of several, numbered so that they sort: `card.svg` gives `card-01.svg`. */
export function cardFileName(pattern: string, index: number, cardCount: number): string {
  const number = String(index + 1).padStart(String(cardCount).length, '0');
  return pattern.replace(/\.\w+$/, `-${number}$&`);
}
