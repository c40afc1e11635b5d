import type { FastifyInstance } from 'fastify';
import helmet, { type HelmetOptions } from 'helmet';

const SELF = "'self'";
const NONE = "'none'";

/** Security headers that also suit plain HTTP, which is how a class reaches a teacher's laptop. */
const POLICY: HelmetOptions = {
  contentSecurityPolicy: {
    // The defaults include upgrade-insecure-requests, which blanks a page served over plain HTTP.
    useDefaults: false,
    directives: {
      defaultSrc: [SELF],
      // The solver's inner loops are WebAssembly. This allows no evaluation of JavaScript.
      scriptSrc: [SELF, "'wasm-unsafe-eval'"],
      styleSrc: [SELF, "'unsafe-inline'"],
      imgSrc: [SELF, 'data:', 'blob:'],
      fontSrc: [SELF, 'data:'],
      connectSrc: [SELF, 'data:', 'blob:'],
      objectSrc: [NONE],
      baseUri: [NONE],
      formAction: [SELF],
      frameAncestors: [SELF],
    },
  },
  // These need HTTPS, so they belong to the proxy that provides it. Without it, browsers complain.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
};

/** Puts the headers on every reply. Fastify's own plugin would parse the policy for each one. */
export function addSecurityHeaders(app: FastifyInstance): void {
  const setHeaders = helmet(POLICY);
  app.addHook('onRequest', (request, reply, done) => {
    setHeaders(request.raw, reply.raw, (error) => done(error as Error | undefined));
  });
}
