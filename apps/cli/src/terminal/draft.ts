const drafts = new Map<string, unknown>();

/** What was typed on a screen, kept under a name so that Escape loses none of it. */
export function draftOf<Value>(name: string, create: () => Value): Value {
  if (!drafts.has(name)) drafts.set(name, create());
  return drafts.get(name) as Value;
}
