interface GuessBody {
  reply_status: number;
  guess_results: number[];
  answer?: string;
}

/** Calls a server as Sproutle's original client does: JSON as text/plain, from another origin. */
export function clientOf(url: string) {
  const get = (path: string, headers = {}) => fetch(url + path, { headers });
  const post = (path: string, body?: string) =>
    fetch(url + path, {
      method: 'POST',
      headers: { 'content-type': 'text/plain', origin: 'http://localhost:8000' },
      body,
    });
  return {
    url,
    get,
    post,
    read: async (path: string): Promise<unknown> => (await get(path)).json(),
    connect: async () => ((await (await post('/connect')).json()) as { user_id: number }).user_id,
    guess: async (id: number, guess: string) =>
      (await (await post('/guess', JSON.stringify({ user_id: id, guess }))).json()) as GuessBody,
  };
}

export type Client = ReturnType<typeof clientOf>;
