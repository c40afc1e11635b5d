import { createSettings, type Host, type SettingsStore } from '@sprout-arcade/play';
import { openCollection, type Collection } from './collection.js';
import {
  homeworkFormat,
  listFormat,
  passFormat,
  teacherSettingsFormat,
  type StoredHomework,
  type StoredList,
  type StoredPass,
  type TeacherSettings,
} from './formats.js';

/** All that a teacher keeps on a device. */
export interface Library {
  readonly lists: Collection<StoredList>;
  /** By each lesson's code. */
  readonly passes: Collection<StoredPass>;
  readonly homework: Collection<StoredHomework>;
  readonly settings: SettingsStore<TeacherSettings>;
  /** An id that no other device will have chosen. */
  readonly newId: () => string;
  /** Takes up what another tab or an import has stored. */
  readonly refresh: () => void;
}

/** Opens what a teacher has kept. */
export function openLibrary(host: Host): Library {
  const parts = {
    lists: openCollection(host, listFormat),
    passes: openCollection(host, passFormat),
    homework: openCollection(host, homeworkFormat),
    settings: createSettings(host, 'lesson-settings.json', teacherSettingsFormat, {}),
  };
  return {
    ...parts,
    newId: () => `${host.now().toString(36)}-${host.newSeed().toString(36)}`,
    refresh: () => Object.values(parts).forEach(({ refresh }) => refresh()),
  };
}
