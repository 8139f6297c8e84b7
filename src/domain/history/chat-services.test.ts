import { expect, it } from 'vitest';
import { CHAT_HOSTS, webhookPlaces } from './chat-services';

it('names a chat service only where all its hosts are allowed', () => {
  expect(webhookPlaces(['example.com', ...CHAT_HOSTS.Slack, 'discord.com'])).toEqual([
    'Slack',
    'example.com',
    'discord.com',
  ]);
});
