/** Every reason for which a request can be turned down. */
export const REFUSALS = [
  // The message itself.
  'invalid',
  'version',
  'too-fast',
  // The server.
  'unavailable',
  'server-full',
  'too-many-rooms',
  'too-many-guesses',
  // Getting in.
  'no-room',
  'no-seat',
  'removed',
  'locked',
  'room-full',
  'bad-nickname',
  'nickname-taken',
  // Once inside.
  'not-host',
  'not-now',
  'no-place',
  'too-few-players',
  'too-few-cards',
] as const;

/** One of `REFUSALS`. */
export type Refusal = (typeof REFUSALS)[number];

/** The result of a request that changed nothing. */
export interface Refused {
  readonly refusal: Refusal;
}
