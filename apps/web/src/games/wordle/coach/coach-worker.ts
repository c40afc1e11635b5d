import { serveCoach, type CoachOrder } from '@sprout-arcade/play/wordle/coach';

addEventListener('message', ({ data }: MessageEvent<CoachOrder>) =>
  serveCoach(data, (news) => postMessage(news), Date.now),
);
