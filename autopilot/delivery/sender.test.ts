import { expect, it, vi } from 'vitest';
import { outboxRig } from '../testing/outbox-rig';
import { smtpInbox, webhookInbox } from '../testing/receivers';
import { smtpMailer } from './mailer';

const MINUTE_MS = 60_000;
const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });

async function setUp(options = {}) {
  const [smtp, hook] = [await smtpInbox(options), await webhookInbox()];
  const rig = await outboxRig({
    mailer: smtpMailer(smtp.url, 'alerts@example.com'),
    webhookHosts: [hook.host],
  });
  async function work(instance) {
    await instance.tick();
    await instance.settled();
  }
  async function stop(instance) {
    let isStopped = false;
    void instance.stop().then(() => (isStopped = true));
    await eventually(() => {
      rig.pass(1);
      expect(isStopped).toBe(true);
    });
  }
  return { ...rig, smtp, hook, work, stop, first: rig.newInstance(), second: rig.newInstance() };
}

it('gives one copy to a mail server that takes nine minutes to answer, beside a second instance', async () => {
  const { smtp, add, pass, first, second, work, deliveries } = await setUp();
  const answer = smtp.holdAnswers();
  await add('mail');
  await first.tick();
  await eventually(() => expect(smtp.mails).toHaveLength(1));
  for (let minute = 0; minute < 9; minute++) {
    const [{ nextTryAt }] = await deliveries();
    pass(MINUTE_MS);
    await eventually(async () => {
      pass(3000);
      await first.tick();
      expect((await deliveries())[0].nextTryAt).not.toBe(nextTryAt);
    });
    await work(second);
  }
  answer();
  await first.settled();
  expect([smtp.mails.length, await deliveries()]).toMatchObject([
    1,
    [{ status: 'delivered', tries: 1 }],
  ]);
});

it('sends other mail beside a slow one, and webhooks however many are slow', async () => {
  const { smtp, hook, add, pass, first } = await setUp();
  const answer = smtp.holdAnswers();
  const soon = (check) =>
    eventually(async () => {
      pass(3000);
      await first.tick();
      check();
    });
  await add('mail');
  await soon(() => expect(smtp.mails).toHaveLength(1));
  for (let user = 2; user <= 25; user++) await add('mail', undefined, String(user));
  await soon(() => expect(smtp.mails).toHaveLength(10));
  await add(hook.url);
  await soon(() => expect(hook.calls).toHaveLength(1));
  answer();
  await first.settled();
  expect(new Set(smtp.mails.map(({ recipients }) => recipients[0])).size).toBe(25);
  expect(smtp.mails).toHaveLength(25);
});

it('stops without the answer to a mail that the server has, and does not send that again', async () => {
  const { smtp, add, pass, first, second, work, stop, deliveries } = await setUp();
  smtp.holdAnswers();
  await add('mail');
  await first.tick();
  await eventually(() => expect(smtp.mails).toHaveLength(1));
  await stop(first);
  pass(60 * MINUTE_MS);
  await work(second);
  expect([smtp.mails.length, await deliveries()]).toMatchObject([
    1,
    [{ status: 'unconfirmed', result: expect.stringContaining('when Autopilot stopped') }],
  ]);
});

it('leaves a mail that the server has not yet asked for to the next instance', async () => {
  let asked = 0;
  const { smtp, add, pass, first, second, work, stop, deliveries } = await setUp({
    onRcptTo: (_, __, done) => asked++ && done(),
  });
  await add('mail');
  await first.tick();
  await eventually(() => expect(asked).toBe(1));
  await stop(first);
  pass(MINUTE_MS);
  await work(second);
  expect([smtp.mails.length, await deliveries()]).toMatchObject([1, [{ status: 'delivered' }]]);
});

it.each(['goes on', 'stops'])(
  'sends no second copy of a mail that it could not record, as it %s',
  async (next) => {
    const { smtp, storage, add, pass, first, second, work, stop, deliveries } = await setUp();
    vi.spyOn(storage.outbox, 'settle').mockRejectedValueOnce(new Error('The disk is full.'));
    await add('mail');
    await work(first);
    if (next === 'stops') await stop(first);
    pass(5 * MINUTE_MS);
    await work(next === 'stops' ? second : first);
    expect([smtp.mails.length, await deliveries()]).toMatchObject([
      1,
      [{ status: 'delivered', tries: 1 }],
    ]);
  },
);
