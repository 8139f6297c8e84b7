import { expect, it, vi } from 'vitest';
import { valueOf } from '../../domain/shared/remote';
import { openWorkspace, testApp } from '../../testing/test-app';
import { hasFeature } from '../../wiring/boot/feature';
import { autopilot } from '../../wiring/features/autopilot';
import { Session } from '../account/session';
import { AutopilotLink } from './autopilot-link';

/** Signs in beside an Autopilot that has this link, and answers a proof with this status. */
async function signIn(link, { proofStatus = 200, config = { autopilotUrl: '/autopilot' } } = {}) {
  const [calls, shown] = [[], []];
  async function fetch(url, { method, body }) {
    calls.push(`${method} ${url} ${body ?? ''}`.trim());
    const isProof = url.endsWith('/proof');
    link.isProved ||= isProof && proofStatus === 200;
    const state = {
      timeZone: null,
      lastSeenAt: 'now',
      problem: null,
      leftRooms: [],
      rateLimit: null,
      canMail: true,
      now: '2027-01-01T00:00Z',
    };
    return Response.json({ ...state, ...link }, { status: isProof ? proofStatus : 200 });
  }
  const app = testApp({ config, transport: { fetch } });
  app.root.get(Session).signIn('a@example.com', 'Secret-1!').subscribe();
  app.clock.advance();
  const { get, container } = openWorkspace(app, true);
  await vi.dynamicImportSettled();
  if (hasFeature(container, autopilot)) {
    get(AutopilotLink).state$.subscribe(
      (state) => valueOf(state) && shown.push(state.value.isProved),
    );
    await vi.waitUntil(() => shown.length);
  }
  const kept = [
    app.root.get(Session).takePassword(),
    [...app.store.items.values()].join().includes('Secret'),
  ];
  return { proofs: calls.filter((call) => call.includes('Secret')), calls, shown, kept };
}

it('proves the password as a linked user signs in, before any page could ask for it', async () => {
  expect(await signIn({ status: 'on', isProved: false })).toMatchObject({
    proofs: ['POST /autopilot/link/proof {"password":"Secret-1!"}'],
    shown: [true],
    kept: [null, false],
  });
});

it.each(['off', 'closing', 'refused'])('sends no password where the link is %s', async (status) => {
  expect(await signIn({ status, isProved: false })).toMatchObject({
    proofs: [],
    kept: [null, false],
  });
});

it('leaves the asking to the page if the proof fails', async () => {
  const { proofs, shown } = await signIn({ status: 'on', isProved: false }, { proofStatus: 503 });
  expect([proofs.length, shown]).toEqual([1, [false]]);
});

it('makes no call, and keeps no password, without Autopilot', async () => {
  expect(await signIn({}, { config: {} })).toMatchObject({ calls: [], kept: [null, false] });
});
