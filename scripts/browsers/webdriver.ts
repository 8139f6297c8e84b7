import { eventually } from '../eventually';

const CALL_LIMIT_MS = 40_000;
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

// Runs in the page. The control with that name, within the open dialog if there is one.
const FIND = `const [name] = arguments;
  const root = document.querySelector('dialog[open]') ?? document;
  const nameOf = (each) => (each.getAttribute('aria-label') ?? (each.labels?.[0] ?? each).textContent).trim();
  const shown = [...root.querySelectorAll('button, a, input, select')].filter((each) => each.getClientRects().length && !each.disabled);
  const found = shown.find((each) => nameOf(each) === name) ?? shown.find((each) => nameOf(each).startsWith(name));
  found?.scrollIntoView({ block: 'center' });
  return found ?? null;`;

/** One browser over plain WebDriver. The client libraries need a newer Node. */
export async function openSession(driverUrl: string, capabilities: object, siteUrl: string) {
  let base = `${driverUrl}/session`;
  async function call<T>(method: string, path: string, body?: object): Promise<T> {
    const signal = AbortSignal.timeout(CALL_LIMIT_MS);
    const response = await fetch(base + path, {
      method,
      signal,
      headers: { 'Content-Type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  const wanted = { capabilities: { alwaysMatch: { acceptInsecureCerts: true, ...capabilities } } };
  const session = await eventually(() =>
    call<{ sessionId: string; capabilities: { browserVersion: string } }>('POST', '', wanted),
  );
  base += `/${session.sessionId}`;

  const run = <T>(script: string, ...args: unknown[]) =>
    call<T>('POST', '/execute/sync', { script, args });

  async function control(name: string): Promise<string> {
    const found = await run<Record<string, string> | null>(FIND, name);
    if (!found) throw new Error(`No control is named "${name}".`);
    return `/element/${found[ELEMENT]}`;
  }

  /** Waits for an expression to be true in the page. */
  const until = (expression: string) =>
    eventually(async () => {
      if (!(await run(`return Boolean(${expression})`)))
        throw new Error(`Never true: ${expression}`);
    });

  return {
    version: session.capabilities.browserVersion,
    run,
    until,
    visit: (path: string) => call('POST', '/url', { url: siteUrl + path }),
    shows: (text: string) => until(`document.body.innerText.includes(${JSON.stringify(text)})`),
    press: (name: string) =>
      eventually(async () => call('POST', `${await control(name)}/click`, {})),
    type: (name: string, text: string) =>
      eventually(async () => call('POST', `${await control(name)}/value`, { text })),
    choose: (name: string, value: string) =>
      eventually(async () => {
        const query = { using: 'xpath', value: `.//option[@value="${value}" or .="${value}"]` };
        const option = await call<Record<string, string>>(
          'POST',
          `${await control(name)}/element`,
          query,
        );
        await call('POST', `/element/${option[ELEMENT]}/click`, {});
      }),
    /** Null goes back to the page. */
    enterFrame: (id: number | null) => call('POST', '/frame', { id }),
    resize: (width: number, height: number) => call('POST', '/window/rect', { width, height }),
    screenshot: async () => Buffer.from(await call<string>('GET', '/screenshot'), 'base64'),
    close: () => call('DELETE', ''),
  };
}

export type Browser = Awaited<ReturnType<typeof openSession>>;
