import { createContext } from 'react';

/**
 * Takes the label of a setting that holds a value out of range, and gives a function that withdraws
 * it. The deck still has the earlier value, so nothing may be saved meanwhile.
 */
export const BadSettingContext = createContext<(label: string) => () => void>(
  () => () => undefined,
);
