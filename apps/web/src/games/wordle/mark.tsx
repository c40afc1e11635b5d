import { GuessResult } from '@sprout-arcade/wordle-core';
import { ArrowLeftRight, Check, X } from 'lucide-react';
import type { ReactNode } from 'react';

const ICONS = {
  [GuessResult.CORRECT]: Check,
  [GuessResult.PRESENT]: ArrowLeftRight,
  [GuessResult.ABSENT]: X,
};

/** The sign that tells a result apart without its colour. */
export function Mark({ result }: { readonly result: GuessResult }): ReactNode {
  const Icon = ICONS[result];
  return <Icon strokeWidth={3.5} aria-hidden />;
}
