import type { Host } from '@sprout-arcade/play';
import { host, openStorage } from '../../../shell/host.js';

/** A pupil's name and answers are not the device's owner's, so they are outside what a backup takes. */
const PREFIX = 'sprout-arcade-pupil/';

/** What every tab on the device shares, and what one tab keeps over a reload. */
export interface Hosts {
  readonly device: Host;
  readonly tab: Host;
}

/** Where a pupil's things are kept in this browser. */
export const hosts: Hosts = {
  device: { ...host, storage: openStorage(() => localStorage, PREFIX) },
  tab: { ...host, storage: openStorage(() => sessionStorage, PREFIX) },
};
