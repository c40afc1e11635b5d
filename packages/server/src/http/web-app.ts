import { join, sep } from 'node:path';
import serveFiles from '@fastify/static';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { failure } from './failures.js';

/** A page's address has no file extension, and is none of the API's. */
function isPage({ method, server }: FastifyRequest, path: string): boolean {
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
      // A route for each file. The wildcard would give /snake the page that is meant for /snake/.
      wildcard: false,
      cacheControl: false,
      // The build puts a gzipped copy beside each text file, so a request costs no compression.
      preCompressed: true,
      globIgnore: ['**/*.gz'],
      setHeaders(reply, path) {
        // Vite names these files after their contents, so one never changes.
        const isHashed = path.startsWith(join(folder, 'assets', sep));
        void reply.header('cache-control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
      },
    });
  }
  app.setNotFoundHandler((request, reply) => {
    const [path = ''] = request.url.split('?');
    if (folder === undefined || !isPage(request, path)) {
      return reply.code(404).send(failure(404, `Nothing answers ${request.method} ${path}.`));
    }
    // The app has its own router, but its links to its files are relative and break any deeper.
    return path.lastIndexOf('/') === 0 ? reply.sendFile('index.html') : reply.redirect('/');
  });
}
