import { useState } from 'react';

const drafts = new Map<string, unknown>();

/** What is kept under a name until the page is reloaded, made the first time that it is asked for. */
export function draftOf<Value>(name: string, create: () => Value): Value {
  if (!drafts.has(name)) drafts.set(name, create());
  return drafts.get(name) as Value;
}

/** Drops a draft that has been used, so that its dialog next opens afresh. */
export function dropDraft(name: string): void {
  drafts.delete(name);
}

/** Like `useState`, for what is typed in a dialog: it is still there when the dialog opens again. */
export function useDraft<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(drafts.has(name) ? (drafts.get(name) as Value) : initial);
  return [
    value,
    (next) => {
      drafts.set(name, next);
      setValue(next);
    },
  ];
}
