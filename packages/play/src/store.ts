/** State that views read and watch. Each change is a new object, so `!==` detects it. */
export interface Store<State> {
  readonly getState: () => State;
  /** Calls `listener` after each change, until the returned function is called. */
  readonly subscribe: (listener: () => void) => () => void;
}

/** A store, and the means to change it, which its controller keeps to itself. */
export function createStore<State>(initial: State): [Store<State>, (next: State) => void] {
  let state = initial;
  const listeners = new Set<() => void>();

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  function setState(next: State): void {
    if (next === state) return;
    state = next;
    for (const listener of [...listeners]) listener();
  }

  return [{ getState: () => state, subscribe }, setState];
}
