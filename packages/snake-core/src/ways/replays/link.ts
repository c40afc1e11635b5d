import { directionAt, MOVE_LETTERS } from '../../board.js';
import { refuse, REPLAY_LIMITS } from '../../replay-file.js';
import type { GameRecord } from '../playback.js';
import { readRecord, recordIn, type RecordReading } from './reading.js';

/** The most characters in a link's code. Longer addresses do not survive mail and chat. */
export const LINK_LIMIT = 8000;

const VERSION = 1;
/** A digit is a direction and a run of 1 to 16 moves: 16 × direction + moves − 1. */
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const LONGEST_RUN = 16;
const CHECKSUM_LENGTH = 4;

function packMoves(moves: string): string {
  return moves.replace(/L{1,16}|U{1,16}|R{1,16}|D{1,16}/g, (run) =>
    DIGITS.charAt(LONGEST_RUN * directionAt(run, 0) + run.length - 1),
  );
}

function unpackMoves(digits: string): string {
  return digits.replace(/[\w-]/g, (digit) => {
    const value = DIGITS.indexOf(digit);
    return `${MOVE_LETTERS.charAt(Math.floor(value / LONGEST_RUN))}${(value % LONGEST_RUN) + 1}`;
  });
}

/** It tells a link that was cut or mistyped from a shorter game. It is no guard against forgery. */
function checksum(text: string): string {
  const prime = 1_679_609;
  let sum = 0;
  for (let index = 0; index < text.length; index++)
    sum = (sum * 131 + text.charCodeAt(index)) % prime;
  return sum.toString(36).padStart(CHECKSUM_LENGTH, '0');
}

/**
 * A game as a code that needs no escaping in an address, such as `1.standard.16x15.walls.1...CR.amtd`.
 * It is null for a game with no seed, and for one too long or too wide to be read back.
 */
export function writeLink({ setup, moves }: GameRecord): string | null {
  const { way, garden, board, edges, seed, rival, practice } = setup;
  const isGarden = way === 'garden';
  if ((seed === null && !isGarden) || Math.max(board.cols, board.rows) > REPLAY_LIMITS.side)
    return null;
  const lawn = isGarden ? [garden, '', ''] : [`${board.cols}x${board.rows}`, edges, String(seed)];
  const players = [moves.length > 1 ? rival : '', practice ? 'practice' : ''];
  const body = [VERSION, way, ...lawn, ...players, ...moves.map(packMoves)].join('.');
  const code = `${body}.${checksum(body)}`;
  return code.length > LINK_LIMIT ? null : code;
}

/** Reads a link's code, and works out its score by playing the moves against the seed's apples. */
export function readLink(text: string): RecordReading {
  const code = text.trim();
  if (code.length > LINK_LIMIT) return refuse({ code: 'too-large', limit: LINK_LIMIT });
  const version = /^(\d+)\.[a-z]/.exec(code)?.[1];
  if (version === undefined || Number(version) < VERSION) return refuse({ code: 'not-a-replay' });
  if (Number(version) > VERSION) return refuse({ code: 'newer' });
  const body = code.slice(0, -CHECKSUM_LENGTH - 1);
  if (code !== `${body}.${checksum(body)}`) return refuse({ code: 'cut-short' });

  const [, way, place = '', edges, seed, rival, practice, ...packed] = body.split('.');
  const [cols, rows] = place.split('x').map(Number);
  const [moves, secondMoves] = packed.map(unpackMoves);
  const record = recordIn({
    ...{ way, garden: place, cols, rows, edges, seed, moves, secondMoves },
    ...(rival && { rival }),
    practice: practice === 'practice',
  });
  return 'problem' in record ? record : readRecord(record, 'verified');
}
