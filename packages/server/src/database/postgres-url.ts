import type pg from 'pg';
import { LIMITS } from '../limits.js';

/**
 * The driver's settings for a URL. To psql, `sslmode=require` and `prefer` mean encryption with any
 * certificate. The driver reads them as `verify-full`, unless it is asked to follow libpq. It is not
 * asked for other modes, as it would then refuse `verify-ca` and `no-verify` URLs that work today.
 */
export function clientConfig(url: string): pg.ClientConfig {
  const followsLibpq = /[?&]sslmode=(require|prefer)(&|$)/.test(url);
  return {
    connectionString: followsLibpq ? url.replace('?', '?uselibpqcompat=true&') : url,
    connectionTimeoutMillis: LIMITS.databaseMs,
  };
}
