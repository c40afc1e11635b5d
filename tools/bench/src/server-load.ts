import autocannon from 'autocannon';

/** How many requests are under way at once. */
export const CONNECTIONS = 50;

/** The throughput and latency of one run. */
export interface HttpLoadResult {
  readonly perSecond: number;
  readonly medianMs: number;
  readonly p99Ms: number;
}

/** A fixed number of POSTs to one URL. */
interface Requests {
  readonly url: string;
  readonly amount: number;
  readonly nextBody: () => object;
  readonly onReply: (body: string) => void;
}

/** Sends the requests as fast as they are answered. It throws unless every one gets a 200. */
export async function applyLoad({
  url,
  amount,
  nextBody,
  onReply,
}: Requests): Promise<HttpLoadResult> {
  const start = performance.now();
  // autocannon notices the end only at its next sample, up to a second late.
  let end = start;
  const result = await autocannon({
    url,
    amount,
    connections: CONNECTIONS,
    bailout: 1,
    requests: [
      {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        setupRequest: (request) => ({ ...request, body: JSON.stringify(nextBody()) }),
        onResponse(_status, body) {
          end = performance.now();
          onReply(body);
        },
      },
    ],
  });
  if (result['2xx'] !== amount) {
    throw new Error(`${url} answered only ${result['2xx']} of ${amount} requests with a 200`);
  }
  const { p50, p99 } = result.latency;
  return { perSecond: (amount * 1000) / (end - start), medianMs: p50, p99Ms: p99 };
}
