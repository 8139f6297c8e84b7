import { act } from '@testing-library/react';
import { firstValueFrom } from 'rxjs';
import { vi } from 'vitest';
import { DEMO_PASSWORD, personas } from '../../../mock-api/personas';
import { SAVED_PLAYER } from '../../domain/players/saved-player';
import { Session } from '../../services/account/session';
import { Releases } from '../../services/releases/releases';
import { App } from '../../wiring/boot/app';
import { renderIn } from '../render';
import { testRoot } from '../test-app';
import type { Fault, RecordedMock } from './replies';
import { saysDone, type Row } from './row';

const turn = () => new Promise((resolve) => setImmediate(resolve));

/** The whole app on a fake clock, with a switch that breaks one call. */
export function visit(mock: RecordedMock, row: Row, isFirst: boolean) {
  const [method, path = ''] = row.call.split(' ');
  const pattern = new RegExp(`^(/api)?${path.replace(/\{\w+\}/g, '[^/]+')}(\\?|$)`);
  const line = { fault: null as Fault | null, broken: 0, answered: 0, requests: 0 };

  let changes = 0;

  function fetch(url: string, init: RequestInit) {
    line.requests++;
    const isTarget = (init.method ?? 'GET') === method && pattern.test(url.replace(mock.url, ''));
    const isChange = init.method && !/\/(event|login)/.test(url);
    if (!isTarget) return mock.healthy(url, init, isChange ? changes++ : changes);
    if (!line.fault) {
      line.answered++;
      return mock.healthy(url, init, isChange ? void changes++ : changes);
    }
    line.broken++;
    if (saysDone(row, line.fault) && isChange) changes++;
    return mock.faulty(line.fault);
  }

  const config = { ...mock.config, apiBaseUrl: `${mock.url}/api`, signInShortcuts: [] };
  const app = testRoot({ config, transport: { fetch } });
  // Signing in forgets the selected player.
  app.root.get(Session).state$.subscribe(({ status }) => {
    if (status === 'signed-in' && row.player) app.store.write(SAVED_PLAYER, row.player);
  });

  /** Lets time pass, and then every reply arrive that is going to. */
  async function wait(ms = 0) {
    let before;
    do {
      before = line.requests;
      await act(async () => {
        app.clock.advance(ms);
        if (isFirst) await vi.dynamicImportSettled();
        await turn();
        while (mock.isBusy()) await mock.idle().then(turn);
      });
      ms = 0;
    } while (line.requests > before);
    if (isFirst) await act(() => vi.dynamicImportSettled());
  }

  return {
    ...app,
    line,
    wait,
    async signIn() {
      if (row.as === null) return;
      const { email } = personas[row.as ?? 'manager'];
      await act(() => firstValueFrom(app.root.get(Session).signIn(email, DEMO_PASSWORD)));
    },
    async open(address: string) {
      renderIn({ container: app.root }, <App />, address);
      app.root.get(Releases).watch();
      // A page's code can lead to more of it.
      for (let round = 0; round < (isFirst ? 4 : 1); round++) await wait();
    },
  };
}
