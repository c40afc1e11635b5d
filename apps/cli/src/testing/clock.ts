/** The environment in which Node runs some source first, in every process and thread. */
function preloading(source: string) {
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(source)}` };
}

/** The environment in which each of the command's frames takes this long, whatever the machine. */
function framesOf(ms: number) {
  return preloading(`let now = 0; performance.now = () => (now += ${ms});`);
}

/** No time passes in a game, so what is on the screen stays there until a key is pressed. */
export const STOPPED_CLOCK = framesOf(0);

/** Each frame takes a quarter of a second, which is the most that a game lets pass in one. */
export const FAST_CLOCK = framesOf(250);

/** Intervals do not fire until a file appears in the working folder, and then every millisecond. */
export function intervalsWaitingFor(file: string) {
  return preloading(`import { existsSync } from "node:fs";
const every = setInterval;
globalThis.setInterval = (tick) => every(() => existsSync(${JSON.stringify(file)}) && tick(), 1);`);
}
