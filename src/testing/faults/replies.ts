import { startMock } from '../../../mock-api/listen';

export const FAULTS = [
  401,
  419,
  422,
  429,
  500,
  'html',
  'empty',
  'truncated',
  'wrong-types',
  'drop',
  'hang',
] as const;

export type Fault = (typeof FAULTS)[number];

/** A reply that can be read any number of times. Its body fails if the connection dropped. */
async function record(response: Response): Promise<Response> {
  const { ok, status, headers } = response;
  const text = await response.text().catch(() => null);
  const read = async () => text ?? Promise.reject(new TypeError('The connection dropped'));
  return {
    ok,
    status,
    headers,
    text: read,
    blob: async () => new Blob([await read()]),
  } as Response;
}

/** The real mock. Each distinct request reaches it once, and its reply is then replayed. */
export async function recordedMock() {
  const { url, close } = await startMock();
  const control = async (path: string, body: object = {}) =>
    void (await record(
      await fetch(`${url}/__mock${path}`, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify(body),
      }),
    ));

  const faulty = new Map<Fault, Promise<Response>>([['hang', new Promise(() => {})]]);
  for (const kind of FAULTS.filter((fault) => fault !== 'hang')) {
    await control('/faults', { kind, times: 1 });
    faulty.set(kind, Promise.resolve(await record(await fetch(`${url}/api/user`))));
  }

  const replies = new Map<string, Promise<Response>>();
  const underWay = new Set<Promise<unknown>>();
  function track<T>(work: Promise<T>): Promise<T> {
    underWay.add(work);
    return work.finally(() => underWay.delete(work));
  }

  return {
    url,
    close,
    control,
    config: (await (await fetch(`${url}/config.json`)).json()) as object,
    faulty: (fault: Fault) => faulty.get(fault) as Promise<Response>,
    isBusy: () => underWay.size > 0,
    idle: () => Promise.all(underWay),

    async reset() {
      await Promise.all(underWay);
      replies.clear();
      await control('/reset');
    },

    /** `stage` keeps apart the replies from before and after a write. */
    healthy(address: string, { method, headers, body }: RequestInit, stage: unknown) {
      const plain = address.replace(/timestamp=\d+/, '');
      const key = JSON.stringify([stage, method, plain, body, Object.keys(headers ?? {})]);
      const reply =
        replies.get(key) ??
        track(fetch(new URL(plain, url), { method, headers, body }).then(record));
      replies.set(key, reply);
      return reply;
    },
  };
}

export type RecordedMock = Awaited<ReturnType<typeof recordedMock>>;
