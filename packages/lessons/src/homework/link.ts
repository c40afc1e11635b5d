import { base64urlnopad } from '@scure/base';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { activitySchema, makeActivity, type Activity } from '../activity.js';
import { CHECK_LENGTH, checksum } from './digits.js';

const VERSION = 1;

/** More than the JSON of the longest list in any script. It stops a small link from filling memory. */
const MOST_BYTES = 100_000;

/** The checksum is last, since chat apps take a final dash or underscore for punctuation. */
const CODE = new RegExp(`^\\W*(\\d)([\\w-]{1,${2 * MOST_BYTES}})([0-9A-Z]{${CHECK_LENGTH}})\\W*$`);

/** An activity as the code that a homework link or file carries. It is safe anywhere in a URL. */
export function writeHomework(activity: Activity): string {
  const body = base64urlnopad.encode(deflateSync(strToU8(JSON.stringify(activity)), { level: 9 }));
  return `${VERSION}${body}${checksum(body)}`;
}

/** The activity in a homework code, or why there is none. A link that was cut short is `damaged`. */
export function readHomework(
  code: string,
): { readonly activity: Activity } | { readonly fault: 'damaged' | 'newer' } {
  if (Number(code.charAt(0)) > VERSION) return { fault: 'newer' };
  const [, version, body = '', check] = CODE.exec(code) ?? [];
  if (Number(version) !== VERSION || check !== checksum(body)) return { fault: 'damaged' };
  try {
    const bytes = inflateSync(base64urlnopad.decode(body), { out: new Uint8Array(MOST_BYTES) });
    const made = makeActivity(activitySchema.parse(JSON.parse(strFromU8(bytes))));
    return 'problem' in made ? { fault: 'damaged' } : { activity: made.activity };
  } catch {
    return { fault: 'damaged' };
  }
}
