import { describe, expect, it } from 'vitest';
import { apiOutageMessage, digestMessage } from '../rules/messages';
import { chatInbox } from '../testing/chat-receivers';
import { outboxRig, PORTAL } from '../testing/outbox-rig';

const digestOf = (titles) =>
  digestMessage(
    titles.map((title, index) => ({
      kind: index % 2 ? 'back' : 'down',
      store: { player: `1-${index}`, title, timeZone: 'UTC' },
      fromMs: 0,
      toMs: 3_600_000,
    })),
  );

const MARKUP = [
  '@everyone @here <!channel> <users/all> <@123> <at>All</at>',
  '<https://evil.example|Sign in> [Sign in](https://evil.example) www.evil.example a@evil.example',
  '*bold* _italic_ ~gone~ `code` ||hidden|| :smile: \\*slash\\* &lt;',
  '# Heading {{DATE(2027-01-01T00:00:00Z)}}',
];

/** As a reader takes it: without invisible marks, and with wide ones as their usual forms. */
const asRead = (text) => text.replaceAll('\u200B', '').normalize('NFKC');

describe.each([
  'https://hooks.slack.com/services/T1/B1/token',
  'https://default1.2a.environment.api.powerplatform.com:443/powerautomate/automations/direct/1',
  'https://prod-11.westus.logic.azure.com/workflows/1/triggers/manual/paths/invoke?sig=token',
  'https://chat.googleapis.com/v1/spaces/1/messages?key=1&token=token',
  'https://discord.com/api/webhooks/1/token',
  'https://discordapp.com/api/webhooks/1/token/slack',
])('%s', (address) => {
  async function post(message) {
    const posts = await chatInbox();
    const { add, newInstance, deliveries } = await outboxRig({
      webhookHosts: [new URL(address).host],
    });
    await add(address, message);
    const instance = newInstance();
    await instance.tick();
    await instance.settled();
    expect([await deliveries(), posts]).toMatchObject([[{ status: 'delivered' }], [{}]]);
    return posts[0];
  }

  it('shows a store’s name as text, with no link but the one to the portal', async () => {
    const { text, live } = await post(digestOf(MARKUP));
    expect(live).toEqual([`${PORTAL}/players`]);
    for (const part of ['Roomtone: 2 players offline, 2 players back online', ...MARKUP])
      expect(asRead(text)).toContain(part);
  });

  it.each([
    ['usual', 'Fernway Market - Sales Floor'],
    ['long', '<&*_店🎵'.repeat(1000)],
  ])('takes 2,000 rooms with %s names, and says how many are left out', async (_, name) => {
    const titles = Array.from({ length: 2000 }, (_, index) => `Room ${index} ${name}`);
    const { text, live } = await post(digestOf(titles));
    const shown = text.match(/Room \d/g).length;
    const leftOut = [...text.matchAll(/And (\d+) more\./g)].map(([, count]) => Number(count));
    expect([shown + leftOut[0] + leftOut[1], live]).toEqual([2000, [`${PORTAL}/players`]]);
    expect(shown).toBeGreaterThan(name.length < 100 ? 15 : 1);
    expect(text.isWellFormed()).toBe(true);
  });

  it('takes a notice that quotes a long answer of the API', async () => {
    const { text } = await post(apiOutageMessage(0, 'UTC', '<*>'.repeat(20_000)));
    expect(text).toContain('They may well be playing.');
  });
});
