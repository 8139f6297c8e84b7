import { readFileSync } from 'node:fs';
import { cleanup } from '@testing-library/react';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { parse } from 'yaml';
import { ACCOUNT_ROWS, PAYMENT_ROWS } from '../../testing/faults/entry-rows';
import { FAULTS, recordedMock } from '../../testing/faults/replies';
import { saysDone } from '../../testing/faults/row';
import { field, holds, pageText, press, shows, type } from '../../testing/faults/screen';
import { visit } from '../../testing/faults/visit';
import { MUSIC_ROWS, PAGE_ROWS } from '../../testing/faults/workspace-rows';
import { testRoot } from '../../testing/test-app';
import * as files from '../../ui/kit/media/save-file';
import { preloadArea } from './app';

const ROWS = [...ACCOUNT_ROWS, ...PAYMENT_ROWS, ...MUSIC_ROWS, ...PAGE_ROWS];
const EXPIRED = 'Your session has ended';
const UNREADABLE = 'a reply that could not be read';
const CAUSES = {
  401: EXPIRED,
  419: 'could not confirm that the request came from this page',
  422: 'The request was not accepted',
  429: 'too many requests',
  500: 'error 500',
  html: UNREADABLE,
  empty: UNREADABLE,
  truncated: UNREADABLE,
  'wrong-types': UNREADABLE,
  drop: 'could not be reached',
  hang: 'took too long',
};
/** Only these say that the write was not carried out. */
const MOST_SENDS = { 419: 2, 429: 3 };
/** Short steps first, so that no toast comes and goes unseen. The last outlasts a download. */
const WAITS_MS = [2000, 2000, 12_000, 2000, 16_000, 90_000];
const ASSUMED_READ = /^GET \/(whats_on|creative|location\/|document(?!.*file))/;
const TOKEN = 'card.matrix';
const isSpinning = holds('.lucide-loader-circle');

/** All 605 cells are too slow for `npm test`, where each call meets one of the faults, in turn. */
const faultsFor = (row) =>
  process.env.FAULT_MATRIX === 'full' ? FAULTS : [FAULTS[ROWS.indexOf(row) % FAULTS.length]];

let mock;
beforeAll(async () => void (mock = await recordedMock()));
beforeAll(() => preloadArea('signIn', testRoot().root));
afterAll(() => mock.close());

function fillInForTheBrowser() {
  const request = { success: (take) => (take({ onetime_token: TOKEN }), request), error() {} };
  vi.stubGlobal('forte', { createToken: () => request });
  vi.stubGlobal('matchMedia', () => Object.assign(new EventTarget(), { matches: false }));
  vi.stubGlobal(
    'ResizeObserver',
    class {
      observe() {}
      unobserve() {}
      disconnect() {}
    },
  );
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  vi.spyOn(HTMLMediaElement.prototype, 'load').mockImplementation(() => {});
  vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:file');
  delete document.body.dataset.savedFile;
  vi.spyOn(files, 'saveFile').mockImplementation(() => {
    document.body.dataset.savedFile = '';
  });
}

async function perform(user, actions = []) {
  for (const action of actions) {
    await action(user);
    await user.wait();
  }
}

async function waitFor(user, isMet, what) {
  for (const ms of WAITS_MS) if (!isMet()) await user.wait(ms);
  if (!isMet()) expect.fail(`Expected ${what}, and the page reads: ${pageText()}`);
}

async function makeTheCall(row, address, fault) {
  fillInForTheBrowser();
  const user = visit(mock, row, !fault);
  const breakTheCall = () => Object.assign(user.line, { fault, answered: 0 });
  await user.signIn();
  if (!row.act) breakTheCall();
  await user.open(address);
  if (!row.act) return user;
  await perform(user, [...(row.before ?? []), type(row.typed ?? {})]);
  breakTheCall();
  await perform(user, row.act);
  return user;
}

function expectNothingLost({ typed = {} }) {
  const kept = Object.keys(typed).map((label) => [label, field(label).value]);
  expect(Object.fromEntries(kept)).toEqual(typed);
}

async function recoverFromExpiry(user, row) {
  await user.signIn();
  await user.wait();
  if (row.backToDraft) {
    await perform(user, row.backToDraft);
    expectNothingLost(row);
  } else await perform(user, [...(row.before ?? []), type(row.typed ?? {})]);
}

it('has a row for every call that the app makes', () => {
  const { paths } = parse(readFileSync('docs/openapi.yaml', 'utf8'));
  const calls = Object.entries(paths).flatMap(([path, item]) =>
    Object.entries(item)
      .filter(([, { tags }]) => tags?.includes('spec') || tags?.includes('assumed'))
      .map(([method]) => `${method.toUpperCase()} ${path}`),
  );
  expect(ROWS.map(({ call }) => call).sort()).toEqual(calls.sort());
});

describe.each(ROWS.map((row) => [row.call, row]))('%s', (call, row) => {
  const isWrite = !call.startsWith('GET');
  let address;

  // A run against a healthy mock, which records the replies that the cells then get.
  beforeAll(async () => {
    await mock.reset();
    await mock.control('/tokens', { token: TOKEN });
    await mock.control('/version', { version: '1.0.0' });
    address = typeof row.at === 'string' ? row.at : await row.at(mock);
    try {
      const user = await makeTheCall(row, address, null);
      await mock.control('/time', { advanceSeconds: 2 });
      for (let round = 0; round < 3; round++) await user.wait();
      await waitFor(user, () => row.isDone(user), 'success');
      expect(user.line.answered).toBeGreaterThan(0);
    } finally {
      cleanup();
    }
  });

  it.each(faultsFor(row))('%s', async (fault) => {
    const user = await makeTheCall(row, address, fault);
    const isDone = () => row.isDone(user);
    const isAccepted = saysDone(row, fault);
    const isWrongGuess = fault === 'wrong-types' && ASSUMED_READ.test(call);
    const copes = isAccepted || row.copesWith?.(fault);
    const message = isWrongGuess ? 'not available' : (row.says?.[fault] ?? CAUSES[fault]);

    await waitFor(user, copes ? isDone : shows(message), copes ? 'success' : `"${message}"`);
    // As for an absent call, there is an e-mail form or a notice, and nothing to try again.
    if (isWrongGuess) return;
    expect(isDone(), 'success is shown').toBe(Boolean(copes));
    expect(isSpinning() && !isAccepted, 'a spinner is left').toBe(false);
    if (!copes && message !== EXPIRED) expectNothingLost(row);

    // A quiet call has not met its time limit yet, and any write could still be repeated.
    if (isWrite || copes) await user.wait(16_000);
    expect(holds('h1')() && !shows('ran into an error')(), 'the page stands').toBe(true);
    expect(user.line.broken).toBeGreaterThan(0);
    if (isWrite) expect(user.line.broken, 'sends').toBeLessThanOrEqual(MOST_SENDS[fault] ?? 1);
    if (copes) return expect(isAccepted || isDone(), 'success lasts').toBe(true);

    user.line.fault = null;
    const isSignedOut = message === EXPIRED && (row.as !== null || row.backToDraft);
    if (isSignedOut) await recoverFromExpiry(user, row);
    await perform(user, isSignedOut ? row.act : (row.retry ?? row.act ?? [press('Try again')]));
    await waitFor(user, () => isDone() && user.line.answered > 0, 'recovery');
  });
});
