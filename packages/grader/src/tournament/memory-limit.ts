import { readdirSync, readFileSync } from 'node:fs';

const CHECK_MS = 250;

interface Limit {
  readonly megabytes: number;
  readonly onExcess: () => void;
}

const limits = new Map<number, Limit>();
let timer: NodeJS.Timeout | undefined;

function readProcess(id: string, file: string): string {
  try {
    return readFileSync(`/proc/${id}/${file}`, 'latin1');
  } catch {
    // It has ended since the folder was listed.
    return '';
  }
}

/** One pass over every process serves all the groups. */
function check(): void {
  for (const id of readdirSync('/proc').filter((name) => /^\d+$/.test(name))) {
    // After the name, which may hold anything, come the state, the parent and the group.
    const stat = readProcess(id, 'stat');
    const limit = limits.get(Number(stat.slice(stat.lastIndexOf(') ') + 2).split(' ')[2]));
    if (!limit) continue;
    const kilobytes = Number(/^VmRSS:\s*(\d+)/m.exec(readProcess(id, 'status'))?.[1]);
    if (kilobytes > limit.megabytes * 1024) limit.onExcess();
  }
}

/**
 * Says when a process of a group holds too much memory, until the function that it returns is
 * called. Only Linux tells that cheaply, so elsewhere there is no limit.
 */
export function limitMemory(group: number | undefined, limit: Limit): () => void {
  if (group === undefined || process.platform !== 'linux') return () => undefined;
  if (limits.size === 0) timer = setInterval(check, CHECK_MS);
  limits.set(group, limit);
  return () => {
    limits.delete(group);
    if (limits.size === 0) clearInterval(timer);
  };
}
