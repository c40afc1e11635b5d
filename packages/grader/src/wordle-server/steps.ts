/** A user by the order in which they connected, from 1, or an id that is sent as it is. */
export type User = { readonly number: number } | { readonly id: number };

/** One request, several users' connecting, or several whole games that find their words by play. */
export type Step =
  | { readonly connects: number }
  | { readonly finds: number }
  | { readonly user: User; readonly guess: string };

/** The most users that the assignment lets a server expect. */
const MOST_USERS = 1000;

/** A step as `arcade wordle send` takes it: `new`, `new:20`, `find:20`, `1=crane` or `id:999=crane`. */
export function writeStep(step: Step): string {
  if ('connects' in step) return step.connects === 1 ? 'new' : `new:${step.connects}`;
  if ('finds' in step) return `find:${step.finds}`;
  return `${'number' in step.user ? step.user.number : `id:${step.user.id}`}=${step.guess}`;
}

/** Reads steps as `writeStep` writes them, or says what is wrong with one. */
export function readSteps(texts: readonly string[]): Step[] | string {
  const steps: Step[] = [];
  let users = 0;
  for (const text of texts) {
    const [, verb, times = 1] = /^(new|find)(?::([1-9]\d*))?$/.exec(text) ?? [];
    const [, isId, digits, guess] = /^(id:)?(\d+)=(.+)$/.exec(text) ?? [];
    const number = Number(digits);
    if (verb) {
      const count = Number(times);
      steps.push(verb === 'new' ? { connects: count } : { finds: count });
      users += count;
      if (users > MOST_USERS) return `at most ${MOST_USERS} users can connect.`;
    } else if (guess === undefined) {
      return `"${text}" is no step. Give new, new:COUNT, find:COUNT, USER=WORD or id:ID=WORD.`;
    } else if (!isId && (number < 1 || number > users)) {
      return `"${text}" names a user who has not connected. Put new before it, and count from 1.`;
    } else {
      steps.push({ user: isId ? { id: number } : { number }, guess });
    }
  }
  return steps;
}

const nameOf = (user: User): string =>
  'number' in user ? `user ${user.number}` : `id ${user.id}, which nobody was given,`;

/** Steps in words, with a guess that is made again and again said once. */
export function describeSteps(steps: readonly Step[]): string {
  const phrases: { text: string; times: number }[] = [];
  let users = 0;
  for (const step of steps) {
    let text: string;
    if ('connects' in step) {
      const first = users + 1;
      users += step.connects;
      text = first === users ? `user ${first} connects` : `users ${first} to ${users} connect`;
    } else if ('finds' in step) {
      users += step.finds;
      text = `${step.finds} users play in turn`;
    } else text = `${nameOf(step.user)} guesses ${step.guess}`;
    const last = phrases.at(-1);
    if (last?.text === text) last.times++;
    else phrases.push({ text, times: 1 });
  }
  return phrases.map(({ text, times }) => (times > 1 ? `${text} ${times} times` : text)).join('\n');
}
