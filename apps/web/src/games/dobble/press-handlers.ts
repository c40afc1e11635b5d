import type { ComponentProps } from 'react';

/**
 * Makes a button act as soon as it is touched. Browsers send no click while another finger is down,
 * so clicks serve only keyboards and screen readers, whose `detail` is 0.
 */
export function pressHandlers(
  act: () => void,
): Pick<ComponentProps<'button'>, 'onPointerDown' | 'onClick'> {
  return {
    onPointerDown: ({ button }) => {
      if (button === 0) act();
    },
    onClick: ({ detail }) => {
      if (detail === 0) act();
    },
  };
}
