/** The oldest browsers that the web app supports. The build targets them, and the gate holds them. */
export const OLDEST_BROWSERS = { chrome: '111', firefox: '115', safari: '16.4' } as const;
