import { ProgramFault } from './fault.js';

/** Passes requests on to a program, until asking it is known to be useless. */
export interface Allowance {
  /** Why the program is asked nothing more, once that is so. */
  readonly refusal: () => ProgramFault | undefined;
  readonly attempt: <Reply>(request: () => Promise<Reply>) => Promise<Reply>;
}

/** When to stop waiting for a program that hangs. */
interface HangLimit {
  readonly hangs: number;
  /** Whether one that has ever answered is always asked again. */
  readonly unlessAnswered: boolean;
}

/** A program that takes just under the time limit over each of thousands of replies would stall a class. */
const LEAST_TOTAL_SECONDS = 600;
const LIMITS_IN_TOTAL = 60;

/** The allowance of one submission, from now. `seconds` is the limit for one reply. */
export function createAllowance(seconds: number, limit: HangLimit): Allowance {
  const total = Math.max(LEAST_TOTAL_SECONDS, LIMITS_IN_TOTAL * seconds);
  const deadline = Date.now() + total * 1000;
  let spent: ProgramFault | undefined;
  let hangs = 0;
  let isExcused = false;

  function refusal(): ProgramFault | undefined {
    if (Date.now() > deadline) spent ??= new ProgramFault('hung', `had taken ${total} s in all`);
    return spent;
  }

  async function attempt<Reply>(request: () => Promise<Reply>): Promise<Reply> {
    const fault = refusal();
    if (fault) throw fault;
    try {
      const reply = await request();
      isExcused = limit.unlessAnswered;
      return reply;
    } catch (error) {
      const isHung = error instanceof ProgramFault && error.ending === 'hung';
      if (isHung && !isExcused && ++hangs === limit.hangs) spent = error;
      throw error;
    }
  }

  return { refusal, attempt };
}
