import { RESULT_NAMES } from '@sprout-arcade/play/wordle';
import { GuessResult } from '@sprout-arcade/wordle-core';
import { ArrowLeftRight, Check, X } from 'lucide-react';
import type { ReactNode } from 'react';

const ICONS = {
  [GuessResult.CORRECT]: Check,
  [GuessResult.PRESENT]: ArrowLeftRight,
  [GuessResult.ABSENT]: X,
};

/** The `data-result` that gives an element a result's colours. */
export function resultName(result: GuessResult | undefined): string | undefined {
  return result === undefined ? undefined : RESULT_NAMES[result];
}

/** The sign that tells a result apart without its colour. */
export function Mark({ result }: { readonly result?: GuessResult }): ReactNode {
  if (result === undefined) return null;
  const Icon = ICONS[result];
  return <Icon strokeWidth={3.5} aria-hidden />;
}
