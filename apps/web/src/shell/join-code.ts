const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** A code in two halves, which are easier to read out. No line ends between them. */
export function spacedCode(code: string): string {
  return `${code.slice(0, 3)}\u00a0${code.slice(3)}`;
}

/** Whether a link works only on this computer. */
export function isLoopback(link: string): boolean {
  return LOOPBACK.test(new URL(link).hostname);
}
