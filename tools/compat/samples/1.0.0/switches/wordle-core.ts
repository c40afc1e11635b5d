// Each switch stops compiling when its union gains or loses a member.
import type { GuessResult, IgnoredClue, ReplyStatus } from '@sprout-arcade/wordle-core';

export function onGuessResult(value: GuessResult): unknown {
  switch (value) {
    case 0: case 1: case 2:
      return value;
    default:
      return value satisfies never;
  }
}

export function onIgnoredClue(value: IgnoredClue): unknown {
  switch (value.code) {
    case 'count': case 'place':
      return value;
    default:
      return value satisfies never;
  }
}

export function onReplyStatus(value: ReplyStatus): unknown {
  switch (value) {
    case 0: case 1: case 2: case 3: case 4:
      return value;
    default:
      return value satisfies never;
  }
}
