// Made by scripts/make-openers.ts.

export const OPENERS: Readonly<Record<string, { guess: string; total: number | null; exact: boolean }>> = {
  'none': { guess: '', total: null, exact: false },
};
