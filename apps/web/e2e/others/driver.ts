/** The little that the tests need from a browser. Keys and clicks are real ones, not a script's events. */
export interface Driver {
  open: (url: string) => Promise<unknown>;
  /** The value of a JavaScript expression in the page, once it has settled. */
  evaluate: (expression: string) => Promise<unknown>;
  /** A line break is Enter. */
  type: (keys: string) => Promise<unknown>;
  click: (x: number, y: number) => Promise<unknown>;
  screenshot: () => Promise<Uint8Array>;
  close: () => Promise<unknown>;
}

export const WINDOW = { width: 1100, height: 760 };
