/** What is proved of one first guess in normal mode. */
export interface Opening {
  readonly total: number;
  /** The best second guess and its total, by the first one's results, where many words remain. */
  readonly replies: Readonly<Partial<Record<string, readonly [guess: string, total: number]>>>;
}
