/** What a room's players were told about a game in which each card is taken from the centre. */
export interface GameReport {
  /** The cards that lay in the centre. Each player was dealt one more. */
  readonly contested: number;
  /** Every report, in a reply or a view, that a seat won a card. */
  readonly wins: readonly { readonly card: number; readonly seat: number }[];
  /** The final scores, as each player saw them. */
  readonly scores: readonly (readonly number[])[];
}

/** Throws if a card was lost or given twice. It goes only by what the clients heard. */
export function audit({ contested, wins, scores }: GameReport): void {
  const winners = new Map<number, number>();
  for (const { card, seat } of wins) {
    if ((winners.get(card) ?? seat) !== seat) throw new Error(`card ${card} was given twice`);
    winners.set(card, seat);
  }
  if (winners.size !== contested)
    throw new Error(`${winners.size} cards were won, out of ${contested}`);
  for (const [seat, score] of scores.flatMap((seen) => [...seen.entries()])) {
    const due = 1 + [...winners.values()].filter((winner) => winner === seat).length;
    if (score !== due) throw new Error(`seat ${seat} ended with ${score} cards, and not ${due}`);
  }
}
