// The baseline of `pnpm bench server` and `lessons`: like requests and replies, with no rules or database.
import { viewPlay } from '@sprout-arcade/lessons';
import { attemptRoute } from '@sprout-arcade/protocol/lessons';
import fastify from 'fastify';

const activity = { kind: 'spell', title: '', words: [{ word: 'friend', clue: 'a pal' }] } as const;
const view = viewPlay(activity, { seed: 1, steps: [{ word: 0, type: 'spell', text: 'freind' }] });

const app = fastify();
app.post('/connect', () => ({ user_id: 1 }));
app.post('/guess', () => ({ reply_status: 0, guess_results: [2, 0, 2, 2, 2] }));
app.post(attemptRoute.url, () => view);
console.log(JSON.stringify({ url: await app.listen({ host: '127.0.0.1', port: 0 }) }));
