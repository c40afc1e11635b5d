import { CONFLICT, type Format } from '@sprout-arcade/play';
import { anyFormat, type AnyFormat } from '@sprout-arcade/play/backup';
import { draftFormat } from './draft-format.js';
import { projectFormat } from './project-format.js';
import { ITEMS } from './work-store.js';

/** Whether an item is the maker's: its work, or a copy that was set aside. */
export function isMakersItem(name: string): boolean {
  return /(^|\/)maker-/.test(name);
}

/**
 * The maker holds one deck, so two always conflict. A project belongs with the draft that it was
 * laid out from, so the two are imported together.
 */
function workFormat<Value>(format: Format<Value>, names: RegExp): AnyFormat {
  const group = Object.values(ITEMS);
  return anyFormat({ ...format, kind: 'deck', names, group, merge: () => CONFLICT });
}

/** The formats that the maker stores. */
export function makerFormats(): AnyFormat[] {
  return [
    workFormat(draftFormat, /^maker-draft\.json$/),
    workFormat(projectFormat, /^maker-project\.deck\.json$/),
  ];
}
