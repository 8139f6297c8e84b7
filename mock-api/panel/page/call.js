const REQUEST_LIMIT_MS = 10_000;

/** Gives the reply, or throws an error whose message can be shown. */
export async function call(method, path, body) {
  const response = await fetch(path, {
    method,
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(REQUEST_LIMIT_MS),
  }).catch(() => {
    throw new Error('The demo is not answering.');
  });
  const reply = await response.json().catch(() => ({ message: `It answered ${response.status}.` }));
  if (!response.ok) throw new Error(reply.message);
  return reply;
}
