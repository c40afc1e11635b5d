// The baseline of `pnpm bench server`: the same requests and replies, with no rules or database.
import fastify from 'fastify';

const app = fastify();
app.post('/connect', () => ({ user_id: 1 }));
app.post('/guess', () => ({ reply_status: 0, guess_results: [2, 0, 2, 2, 2] }));
console.log(JSON.stringify({ url: await app.listen({ host: '127.0.0.1', port: 0 }) }));
