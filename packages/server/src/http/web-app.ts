import { join, sep } from 'node:path';
import serveFiles from '@fastify/static';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { failure } from './failures.js';

/** A page's address has no file extension, and is none of the API's. */
function isPage({ method, url, server }: FastifyRequest): boolean {
  const [path = ''] = url.split('?');
  return (
    ['GET', 'HEAD'].includes(method) &&
    !/^\/api(\/|$)|\.\w+$/.test(path) &&
    !server.hasRoute({ method: 'POST', url: path })
  );
}

/** Serves the built web app from `folder`, if there is one. All else is a 404 in JSON. */
export async function addWebApp(app: FastifyInstance, folder: string | undefined): Promise<void> {
  if (folder !== undefined) {
    await app.register(serveFiles, {
      root: folder,
      cacheControl: false,
      setHeaders(reply, path) {
        // Vite names these files after their contents, so one never changes.
        const isHashed = path.startsWith(join(folder, 'assets', sep));
        void reply.header('cache-control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
      },
    });
  }
  app.setNotFoundHandler((request, reply) =>
    // The app has its own router, so a link to any of its pages is given the same file.
    folder !== undefined && isPage(request)
      ? reply.sendFile('index.html')
      : reply.code(404).send(failure(404, `Nothing answers ${request.method} ${request.url}.`)),
  );
}
