import { Webhook } from 'standardwebhooks';
import { expect, it } from 'vitest';
import { demoConfig } from '../../mock-api/demo-config';
import { DEMO_PASSWORD } from '../../mock-api/personas';
import { parseConfig } from '../../src/adapters/browser/config-file';
import { smtpMailer } from '../delivery/mailer';
import { smtpInbox, webhookInbox } from '../testing/receivers';
import { startRig } from '../testing/rig';
import { Vault } from '../vault';

const [DINING, PATIO] = ['1-101', '1-102'];
const ALL_WEEK = [1, 2, 3, 4, 5, 6, 7];

/** A linked user with one alert, by mail and by webhook, over stores that are all online. */
async function setUp({ alert = {}, persona = 'manager', given = {}, ...options } = {}) {
  const [smtp, hook] = [await smtpInbox(), await webhookInbox()];
  const rig = await startRig({
    fleetSize: 3,
    ...options,
    given: {
      mailer: smtpMailer(smtp.url, 'alerts@example.com'),
      webhookHosts: [hook.host],
      brandAt: (host) => parseConfig(demoConfig, host).brand,
      ...given,
    },
  });
  const user = rig.user(persona);
  for (const row of rig.world.tables.players) row.online = true;
  await user.link();
  const save = async (changes) =>
    user.call('PUT /alerts', { ...(await user.ok('GET /alerts')), ...changes });
  const saved = await save({ alerts: [{ name: 'Mine', webhookUrl: hook.url, ...alert }] });
  expect(saved.status).toBe(200);
  await rig.runUntil('Mon 00:01');
  return {
    ...rig,
    smtp,
    hook,
    user,
    save,
    subjects: () => smtp.mails.map(({ subject }) => subject.replace('Roomtone: ', '')),
    deliveries: async () => (await user.ok('GET /deliveries')).deliveries,
  };
}

it('tells of a store going down after the delay, and of its return once it is steady', async () => {
  const { drop, change, runUntil, subjects, smtp, hook, autopilotUrl } = await setUp({
    alert: { players: [DINING], delayMinutes: 60 },
  });
  await Promise.all([DINING, PATIO].map(drop));
  await runUntil('Mon 01:00');
  expect(subjects()).toEqual([]);
  await runUntil('Mon 01:06');
  expect(subjects()).toEqual(['1 player offline']);
  const [mail] = smtp.mails;
  const portal = new URL(autopilotUrl()).origin;
  expect([mail.recipients, mail.header('From')]).toEqual([
    ['manager@example.com'],
    'Roomtone <alerts@example.com>',
  ]);
  expect(mail.text).toMatch(/Dining Room: Last checked in Mon, .* 12:0\d AM UTC/);
  expect(mail.text).toContain(`${portal}/players`);
  expect(mail.html).toContain(`href="${portal}/history?player=1-101"`);
  expect(hook.calls).toMatchObject([
    {
      body: {
        type: 'digest',
        text: expect.stringContaining('Dining Room'),
        events: [{ kind: 'down', player: DINING, to: null }],
      },
    },
  ]);

  await change(DINING, { online: true });
  await runUntil('Mon 01:36');
  expect(subjects()).toHaveLength(1);
  await runUntil('Mon 01:50');
  expect(subjects()).toEqual(['1 player offline', '1 player back online']);
});

it('sends each recipient one digest when 400 stores drop at once', async () => {
  const { world, runUntil, subjects, smtp, hook, save, now } = await setUp({
    persona: 'fleet',
    fleetSize: 420,
  });
  const both = [15, 15].map((delayMinutes, index) => ({
    name: `Alert ${index}`,
    delayMinutes,
    webhookUrl: hook.url,
  }));
  await save({ alerts: both });
  await runUntil('Mon 00:07');
  const accountId = world.accountByEmail('fleet@example.com').id;
  const stores = world.tables.players.filter(
    (row) =>
      row.accountId === accountId &&
      !row.isShutdown &&
      !world.tables.zones.find(({ id }) => id === row.zoneId).demoSignupStatusId,
  );
  // Their last check-ins are minutes apart, so no one list is the first to show them all.
  stores
    .slice(0, 400)
    .forEach((row, index) =>
      Object.assign(row, { online: false, lastCheckin: Math.floor(now() / 1000 - index * 0.7) }),
    );
  await runUntil('Mon 00:45');
  expect(subjects()).toEqual(['400 players offline']);
  expect(smtp.mails[0].text.match(/^- Fernway/gm)).toHaveLength(400);
  expect(
    hook.calls.map(({ body }) => [
      body.events.length,
      body.eventsLeftOut,
      /And 380 more/.test(body.text),
    ]),
  ).toEqual([[200, 200, true]]);
});

it.each([
  ['fails', { kind: 500 }, 'error 500'],
  ['lists nobody', { kind: 'reply', body: { data: { players: [] } } }, 'you have no players'],
])(
  'calls no store offline when the API %s, and says once that it cannot see',
  async (_, fault, cause) => {
    const { control, world, runUntil, restartAt, subjects, smtp, user } = await setUp();
    await control('POST', '/faults', { path: '/v3/player', ...fault });
    // Players cannot check in with an API that is down, and take a while to once it is back.
    const players = world.tables.players.filter(({ online }) => online);
    players.forEach((row) => (row.online = false));
    await runUntil('Mon 00:40');
    await restartAt('Mon 00:41');
    await runUntil('Mon 01:00');
    await control('DELETE', '/faults');
    await runUntil('Mon 01:08');
    players.forEach((row) => (row.online = true));
    await runUntil('Mon 02:00');
    expect(subjects()).toEqual(['Autopilot cannot see your stores']);
    expect(smtp.mails[0].text).toContain(cause);
    expect((await user.ok('GET /outages')).outages).toEqual([]);
  },
);

it('makes one incident of a store that flaps every 20 minutes, and closes it after 30 steady ones', async () => {
  const { drop, change, runUntil, now, subjects } = await setUp();
  for (let flap = 0; flap < 5; flap++) {
    await drop(DINING);
    await runUntil(now() + 20 * 60_000);
    await change(DINING, { online: true });
    await runUntil(now() + 20 * 60_000);
  }
  expect(subjects()).toEqual(['1 player offline']);
  await runUntil(now() + 20 * 60_000);
  expect(subjects()).toEqual(['1 player offline', '1 player back online']);
});

it('says nothing of a night’s outage that has healed, and tells of one that has not at opening, in the store’s zone', async () => {
  const { drop, change, runUntil, subjects, smtp, user } = await setUp({
    pollS: 600,
    alert: { hours: { days: ALL_WEEK, start: '09:00', end: '21:00' } },
  });
  await user.ok('PUT /time-zones', { players: [DINING], timeZone: 'Asia/Dubai' });
  await Promise.all([DINING, PATIO].map(drop));
  await runUntil('Mon 03:00');
  await change(PATIO, { online: true });
  await runUntil('Mon 04:59');
  expect(subjects()).toEqual([]);
  await runUntil('Mon 05:11');
  expect(subjects()).toEqual(['1 player offline']);
  expect([
    /Dining Room.*GMT\+4/.test(smtp.mails[0].text),
    /Patio/.test(smtp.mails[0].text),
  ]).toEqual([true, false]);
});

it('delivers later, in order and under the same id, when the mail server and the webhook fail and Autopilot restarts', async () => {
  const { drop, change, runUntil, restartAt, smtp, hook, subjects, deliveries } = await setUp();
  [smtp.refusal, hook.status] = [451, 503];
  await drop(DINING);
  await runUntil('Mon 00:30');
  await change(DINING, { online: true });
  await runUntil('Mon 01:15');
  expect(
    (await deliveries()).map(({ status, result }) => [status, result?.match(/451|503/)[0]]).sort(),
  ).toEqual([
    ['waiting', undefined],
    ['waiting', undefined],
    ['waiting', '451'],
    ['waiting', '503'],
  ]);
  await restartAt('Mon 01:20');
  [smtp.refusal, hook.status] = [0, 204];
  await runUntil('Mon 02:30');

  expect(subjects()).toEqual(['1 player offline', '1 player back online']);
  const ids = (mails) => [...new Set(mails.map(({ header }) => header('Message-ID')))];
  expect(ids(smtp.refused)).toEqual(ids(smtp.mails).slice(0, 1));
  const log = await deliveries();
  expect(log.map(({ status }) => status)).toEqual(Array(4).fill('delivered'));
  expect([
    ...new Set(hook.calls.flatMap(({ body, headers }) => [body.id, headers['idempotency-key']])),
  ]).toEqual(
    log
      .filter(({ to }) => to === hook.host)
      .map(({ id }) => id)
      .reverse(),
  );
});

it('gives up on a mail that is refused for good, and on a webhook after three days', async () => {
  const { drop, runUntil, restartAt, smtp, hook, deliveries } = await setUp();
  [smtp.refusal, hook.status] = [554, 500];
  await drop(DINING);
  await runUntil('Mon 00:30');
  await restartAt('Thu 01:00');
  await runUntil('Thu 01:01');
  expect([smtp.refused.length, (await deliveries()).map(({ status }) => status)]).toEqual([
    1,
    ['failed', 'failed'],
  ]);
});

it('tells the user and the log of a recipient that the mail server refuses, and tries once', async () => {
  const refusing = await smtpInbox({
    onRcptTo: ({ address }, _, done) =>
      done(Object.assign(new Error(`No ${address}`), { responseCode: 550 })),
  });
  const { drop, runUntil, deliveries, logs } = await setUp({
    alert: { webhookUrl: null },
    given: { mailer: smtpMailer(refusing.url, 'alerts@example.com') },
  });
  await drop(DINING);
  await runUntil('Mon 00:40');
  expect([await deliveries(), logs.filter(({ event }) => event === 'not-delivered')]).toMatchObject(
    [
      [
        {
          status: 'failed',
          tries: 1,
          result: 'The mail server answered: 550 No manager@example.com',
        },
      ],
      [{ cause: 'The mail server answered 550.' }],
    ],
  );
});

it('answers a test while the mail server is still at it, and logs the result when it comes', async () => {
  const { smtp, user, context, runUntil, deliveries } = await setUp();
  const answer = smtp.holdAnswers();
  // Who the caller is stays known, so that the short limit meets no call of the API.
  await user.ok('GET /alerts');
  const { config } = context();
  context().config = { ...config, requestTimeoutSeconds: 0.01 };
  const { status } = await user.ok('POST /alerts/test', { to: 'mail' });
  context().config = config;
  expect([status, await deliveries()]).toMatchObject(['unconfirmed', [{ status: 'unconfirmed' }]]);
  answer();
  await runUntil('Mon 00:10');
  expect([smtp.mails.length, await deliveries()]).toMatchObject([1, [{ status: 'delivered' }]]);
});

const verified = (key, { raw, headers }) => new Webhook(key).verify(raw, headers);

it('signs each try under one id, with a key that outlives the secret and is the user’s alone', async () => {
  const { user, hook, drop, runUntil, restartAt, colleague } = await setUp();
  const { signingKey } = await user.ok('GET /alerts');
  hook.status = 503;
  await drop(DINING);
  await runUntil('Mon 00:30');
  await restartAt('Mon 00:31', { vault: new Vault('another secret altogether') });
  hook.status = 200;
  await runUntil('Mon 00:40');
  const bodies = hook.calls.map((call) => verified(signingKey, call));
  expect(bodies.length).toBeGreaterThan(2);
  expect(Object.keys(bodies[0]).join()).toBe('id,type,at,text,url,events,eventsLeftOut');
  expect(hook.calls.map(({ headers }) => headers['webhook-id'])).toEqual(
    bodies.map(() => bodies[0].id),
  );

  const other = await colleague([DINING]);
  await other.link();
  const theirs = await other.ok('PUT /alerts', {
    revision: 0,
    alerts: [{ name: 'Theirs', webhookUrl: hook.url }],
  });
  expect(() => verified(theirs.signingKey, hook.calls[0])).toThrow('No matching signature');
});

it('gives a key to alerts that were stored without one, and replaces it when asked', async () => {
  const { user, hook, storage } = await setUp();
  await storage.db.updateTable('alerts').set({ signing_key: null }).execute();
  await user.ok('POST /alerts/test', { to: hook.url });
  const reads = await Promise.all([1, 2].map(() => user.ok('GET /alerts')));
  for (const { signingKey } of reads) expect(verified(signingKey, hook.calls[0]).type).toBe('test');

  const { signingKey } = await user.ok('POST /alerts/signing-key');
  await user.ok('POST /alerts/test', { to: hook.url });
  expect(verified(signingKey, hook.calls[1]).type).toBe('test');
  expect(() => verified(reads[0].signingKey, hook.calls[1])).toThrow('No matching signature');
});

it.each([
  ['seconds', { 'Retry-After': '10800' }],
  [
    'a date',
    { Date: 'Fri, 01 Jan 2027 00:00:00 GMT', 'Retry-After': 'Fri, 01 Jan 2027 03:00:00 GMT' },
  ],
])('waits three hours when Retry-After says so in %s, across a restart', async (_, headers) => {
  const { hook, drop, runUntil, restartAt } = await setUp();
  Object.assign(hook, { status: 429, headers });
  await drop(DINING);
  await runUntil('Mon 00:30');
  hook.status = 200;
  await restartAt('Mon 03:05');
  await runUntil('Mon 03:14');
  expect(hook.calls).toHaveLength(1);
  await runUntil('Mon 03:30');
  expect(hook.calls).toHaveLength(2);
});

it('gives up at once on a wait that would outlast the three days', async () => {
  const { hook, drop, runUntil, deliveries } = await setUp({ alert: { byMail: false } });
  Object.assign(hook, { status: 503, headers: { 'Retry-After': '9'.repeat(400) } });
  await drop(DINING);
  await runUntil('Mon 00:30');
  expect(await deliveries()).toMatchObject([{ status: 'failed', tries: 1 }]);
});

it('stops calling a webhook that answers 410, and tells its user', async () => {
  const { hook, user, save, drop, runUntil, subjects, smtp, deliveries } = await setUp({
    alert: { byMail: false },
  });
  hook.status = 503;
  await drop(DINING);
  await runUntil('Mon 00:25');
  await drop(PATIO);
  await runUntil('Mon 00:50');
  const before = hook.calls.length;
  hook.status = 410;
  await runUntil('Mon 01:30');
  await drop('1-104');
  await runUntil('Mon 02:00');

  expect([hook.calls.length - before, subjects()]).toEqual([1, ['A webhook has stopped']]);
  expect(smtp.mails[0].text).toContain(`- Mine: It no longer posts to ${hook.host}`);
  expect(smtp.mails[0].text).not.toContain('a-secret');
  expect(await deliveries()).toMatchObject([
    { status: 'delivered' },
    { status: 'cancelled' },
    { status: 'failed', result: expect.stringContaining('410') },
  ]);
  const stopped = { webhookUrl: null, goneWebhookHost: hook.host };
  expect((await save({ report: {} })).body.alerts).toMatchObject([stopped]);

  hook.status = 200;
  const [alert] = (await user.ok('GET /alerts')).alerts;
  const { body } = await save({ alerts: [{ ...alert, webhookUrl: hook.url }] });
  await runUntil('Mon 02:10');
  expect([body.alerts[0].goneWebhookHost, hook.calls.at(-1).body.events.length]).toEqual([
    undefined,
    3,
  ]);
});

it('keeps a store’s name as text, and out of every header', async () => {
  const { drop, change, runUntil, smtp, hook } = await setUp();
  await change(DINING, { locationName: '<b>Main</b> <!channel>\r\nBcc: thief@example.com' });
  await drop(DINING);
  await runUntil('Mon 00:25');
  const [{ head, text, html, recipients }] = smtp.mails;
  expect([/Main|thief|^Bcc/im.test(head), recipients]).toEqual([false, ['manager@example.com']]);
  expect(text).toContain('- <b>Main</b> <!channel> Bcc: thief@example.com - Dining Room');
  expect([html.includes('&lt;b&gt;Main&lt;/b&gt;'), html.includes('<b>Main')]).toEqual([
    true,
    false,
  ]);
  expect(hook.calls[0].body.text).not.toMatch(/[<>]/);
});

it('calls no store offline that is pending, shut down or without a check-in', async () => {
  const { change, drop, rowOf, runUntil, subjects, user } = await setUp();
  await Promise.all([DINING, PATIO, '1-104'].map(drop));
  await change(DINING, { isShutdown: true });
  await change(PATIO, { demoSignupStatusId: 4 });
  rowOf('1-104').lastCheckin = 0;
  await runUntil('Mon 01:00');
  expect([subjects(), (await user.ok('GET /outages')).outages]).toEqual([[], []]);
});

it('tells once of the rooms that are off plan', async () => {
  const { change, runUntil, subjects, smtp, user, wall } = await setUp({
    alert: { players: [DINING, PATIO] },
  });
  const players = [DINING, PATIO, '1-104'];
  await change('1-104', { volume: 4 });
  await Promise.all(players.map((player) => change(player, { ignoresCommands: true })));
  await user.ok('POST /events', {
    name: 'Party',
    players,
    start: wall('Mon 00:10'),
    end: wall('Mon 09:00'),
    volume: 20,
  });
  await runUntil('Mon 01:30');
  expect(subjects()).toEqual(['2 rooms off plan']);
  expect(smtp.mails[0].text).toMatch(/Patio: It is at volume \d+%, not 20%; Party started at/);
});

it('tells once that the password was refused, even to a user with no alert', async () => {
  const { world, runUntil, subjects, hook, save, user } = await setUp();
  const refuse = async (until) => {
    world.accountByEmail('manager@example.com').password = 'Another-1!';
    world.tables.sessions = world.tables.sessions.filter(({ id }) => id === user.token);
    await runUntil(until);
    world.accountByEmail('manager@example.com').password = DEMO_PASSWORD;
  };
  await refuse('Mon 01:00');
  await user.link();
  await save({ alerts: [] });
  await refuse('Mon 02:00');
  expect(subjects()).toEqual(Array(2).fill('Autopilot has stopped: your password was refused'));
  expect(hook.calls.map(({ body }) => body.type)).toEqual(['link-refused']);
});

it('stops a mail by its link, on a POST alone, and cancels what waits', async () => {
  const { drop, runUntil, smtp, hook, user, deliveries } = await setUp();
  await drop(DINING);
  await runUntil('Mon 00:25');
  const [{ text, html, header }] = smtp.mails;
  const url = /Stop these e-mails: (\S+)/.exec(text)[1];
  expect([header('List-Unsubscribe'), html.includes(url.replaceAll('&', '&amp;'))]).toEqual([
    `<${url}>`,
    true,
  ]);
  smtp.refusal = 451;
  await drop(PATIO);
  await runUntil('Mon 00:50');

  const visit = async (address, method) => [
    (await fetch(address, { method })).status,
    (await user.ok('GET /alerts')).alerts[0].byMail,
  ];
  expect([
    await visit(url, 'GET'),
    await visit(url.replace('user=1', 'user=2'), 'POST'),
    await visit(url.replace('=alerts', '=report'), 'POST'),
    await visit(url, 'POST'),
  ]).toEqual([
    [200, true],
    [404, true],
    [404, true],
    [200, false],
  ]);
  smtp.refusal = 0;
  await runUntil('Mon 02:00');
  expect([smtp.mails.length, hook.calls.length]).toEqual([1, 2]);
  expect((await deliveries()).filter(({ status }) => status === 'cancelled')).toHaveLength(1);
});

it('sends a test at once, under the brand of the portal that asked, and gives the real result', async () => {
  const { user, smtp, hook, deliveries, autopilotUrl, runUntil } = await setUp();
  const test = async (to) => (await user.call('POST /alerts/test', { to })).body;
  await fetch(`${autopilotUrl()}/alerts/test`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${user.token}`, Origin: 'https://partner.localhost' },
    body: '{"to":"mail"}',
  });
  expect(smtp.mails).toMatchObject([
    {
      subject: 'Larkwave: A test of your alerts',
      text: expect.stringContaining('https://partner.localhost/alerts'),
    },
  ]);
  expect(await test(hook.url)).toMatchObject({
    status: 'delivered',
    result: 'The webhook answered 200.',
  });
  [smtp.refusal, hook.status] = [451, 307];
  expect(await test('mail')).toMatchObject({
    status: 'failed',
    result: expect.stringContaining('451 Not now'),
  });
  expect(await test(hook.url)).toMatchObject({
    status: 'failed',
    result: expect.stringContaining('not followed'),
  });
  await test('mail');
  expect((await test('mail')).message).toMatch('At most 5 tests');
  await runUntil('Mon 00:20');
  expect([hook.calls.map(({ path }) => path), (await deliveries()).length]).toEqual([
    Array(2).fill('/hook/a-secret'),
    5,
  ]);
});

it('calls only hosts on the list, and shows an address only to a token that has proved the password', async () => {
  const { save, hook, user, drop, runUntil, context, deliveries, as, world, logs } = await setUp();
  for (const webhookUrl of [
    'https://hooks.example.com/x',
    `http://${hook.host}@example.com/`,
    `ftp://${hook.host}/`,
    'http://127.0.0.1:1/',
    'mail',
  ]) {
    expect((await save({ alerts: [{ name: 'Mine', webhookUrl }] })).body.field).toBe(
      'alerts.0.webhookUrl',
    );
    if (webhookUrl !== 'mail')
      expect((await user.call('POST /alerts/test', { to: webhookUrl })).status).toBe(422);
  }
  context().webhookHosts = [];
  await drop(DINING);
  await runUntil('Mon 00:25');
  expect([hook.calls, (await deliveries()).find(({ to }) => to === hook.host).status]).toEqual([
    [],
    'failed',
  ]);

  world.tables.sessions.push({ id: 'another', accountId: 1, expiresAt: Infinity });
  const unproved = [
    await as('another').ok('GET /alerts'),
    await as('another').ok('GET /deliveries'),
    logs,
  ];
  expect([/a-secret|whsec_/.test(JSON.stringify(unproved)), unproved[0].revision]).toEqual([
    false,
    null,
  ]);
});

it('says that no mail server is set', async () => {
  const { user } = await setUp({ given: { mailer: null } });
  expect([
    (await user.ok('GET /link')).canMail,
    (await user.ok('GET /alerts')).mailTo,
    await user.ok('POST /alerts/test', { to: 'mail' }),
  ]).toMatchObject([false, null, { status: 'failed', result: 'No mail server is set.' }]);
});

it('takes one of two saves from the same revision, and sends nothing once the link is off', async () => {
  const { user, drop, runUntil, subjects } = await setUp();
  const settings = await user.ok('GET /alerts');
  const saves = await Promise.all([1, 2].map(() => user.call('PUT /alerts', settings)));
  expect(saves.map(({ status }) => status).sort()).toEqual([200, 409]);
  await user.ok('DELETE /link');
  await drop(DINING);
  await runUntil('Mon 01:00');
  expect(subjects()).toEqual([]);
});

it('mails the week’s report once, on Monday morning', async () => {
  const { save, user, wall, drop, change, runUntil, restartAt, at, smtp } = await setUp();
  const monday = (week, time) => at(`Mon ${time}`) + week * 7 * 86_400_000;
  await restartAt('Mon 08:00');
  await save({ alerts: [], report: {} });
  await user.ok('POST /events', {
    name: 'Party',
    players: [PATIO],
    start: wall('Mon 08:10'),
    end: wall('Mon 08:30'),
    volume: 20,
  });
  await drop(DINING);
  await runUntil('Mon 09:00');
  await change(DINING, { online: true });
  await runUntil('Mon 10:00');
  await restartAt(monday(1, '06:45'));
  await runUntil(monday(1, '06:59'));
  expect(smtp.mails).toEqual([]);
  await runUntil(monday(1, '07:10'));
  await restartAt(monday(1, '07:20'));
  await runUntil(monday(1, '07:30'));

  expect(smtp.mails).toHaveLength(1);
  const [{ text }] = smtp.mails;
  expect(text).toMatch(
    /Up 9\d\.\d+%, offline for 1 h( \d min)?, with records for 1(\.\d)?% of the time/,
  );
  expect(text).toMatch(/Rooms most offline\s+- .*Dining Room: Up \d\d.*1 outage of 1 h/);
  expect(text).toMatch('2 of 2 planned changes');
  expect(text).toContain(`/history?tab=report&week=${wall('Mon 00:00').slice(0, 10)}`);
});

it('keeps an alert’s players through a bad list, and drops one that has left', async () => {
  const { control, save, user, restartAt, runUntil, handOver } = await setUp({
    alert: { players: [DINING, PATIO] },
  });
  await restartAt('Mon 00:02');
  await control('POST', '/faults', {
    path: '/v3/player',
    kind: 'reply',
    body: { data: { players: [] } },
  });
  expect((await save({ report: {} })).body.alerts[0].players).toEqual([DINING, PATIO]);
  await control('DELETE', '/faults');
  handOver(PATIO, 'fleet');
  await runUntil('Mon 00:20');
  expect((await user.ok('GET /alerts')).alerts[0].players).toEqual([DINING]);
});

it('follows a change of address, and cancels what waits when the link is turned off', async () => {
  const { world, user, drop, runUntil, smtp, deliveries } = await setUp({
    alert: { webhookUrl: null },
  });
  await user.ok('POST /alerts/test', { to: 'mail' });
  world.accountByEmail('manager@example.com').email = 'new@example.com';
  await runUntil('Mon 00:03');
  await user.ok('GET /link');
  smtp.refusal = 451;
  await drop(DINING);
  await runUntil('Mon 00:25');
  await user.ok('DELETE /link');
  expect([
    smtp.refused[0].recipients,
    (await deliveries()).map(({ to, status }) => `${to} ${status}`),
  ]).toEqual([['new@example.com'], ['new@example.com cancelled', 'manager@example.com delivered']]);
});
