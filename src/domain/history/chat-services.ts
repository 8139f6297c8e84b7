import { namesOf } from '../shared/form';

/** A host that starts with `*.` stands for all under it: Teams gives each customer or region its own. */
export const CHAT_HOSTS = {
  Slack: ['hooks.slack.com', 'hooks.slack-gov.com'],
  Teams: ['*.environment.api.powerplatform.com', '*.logic.azure.com', '*.webhook.office.com'],
  'Google Chat': ['chat.googleapis.com'],
  Discord: ['discord.com', 'discordapp.com', 'ptb.discord.com', 'canary.discord.com'],
};

export type ChatService = keyof typeof CHAT_HOSTS;

export const isAmong = (hosts: string[], { host }: URL): boolean =>
  hosts.some((one) => (one.startsWith('*.') ? host.endsWith(one.slice(1)) : host === one));

/** Undefined for a customer's own webhook. */
export const chatServiceAt = (address: string): ChatService | undefined =>
  namesOf(CHAT_HOSTS).find((service) => isAmong(CHAT_HOSTS[service], new URL(address)));

/** The allowed hosts as a reader knows them: a chat service by its name, if all its hosts are there. */
export function webhookPlaces(hosts: string[]): string[] {
  const services = namesOf(CHAT_HOSTS).filter((service) =>
    CHAT_HOSTS[service].every((host) => hosts.includes(host)),
  );
  const named = services.flatMap((service) => CHAT_HOSTS[service]);
  return [...services, ...hosts.filter((host) => !named.includes(host))];
}
