import type { Database } from '../database/open.js';
import type { HostLimits } from '../limits.js';
import type { LessonStore } from './lesson-store.js';
import type { PlayStore } from './play-store.js';
import type { Watchers } from './watchers.js';

/** What the services for pupils and for teachers both need. */
export interface ServiceSetup {
  readonly database: Database;
  readonly lessons: LessonStore;
  readonly plays: PlayStore;
  readonly watchers: Watchers;
  readonly limits: HostLimits;
  readonly now: () => number;
}
