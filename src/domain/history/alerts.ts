import { chatServiceAt, isAmong } from './chat-services';
import type { CountedHours } from './hours';

/** In place of a webhook's address: the user's own mailbox. */
export const BY_MAIL = 'mail';

/** A room is news once it has been muted by hand for this long while its store is open. */
export const MUTED_MINUTES = 60;
/** And once it has been brought back into its volume range this often in a day. */
export const RETURNS_IN_A_DAY = 3;

export interface Alert {
  name: string;
  /** Null for all of the user's or of the group's, those to come too. */
  players: string[] | null;
  /** A shared group's id. */
  group?: string | null;
  /** From a player's last check-in. */
  delayMinutes: number;
  hours: CountedHours;
  /** An alert from before these two has neither, and tells of neither. */
  tellsOfMutes?: boolean;
  tellsOfRange?: boolean;
  byMail: boolean;
  webhookUrl: string | null;
  /** Of a webhook that said it had gone, and was taken out. */
  goneWebhookHost?: string;
}

/** All that one user has asked to be told. */
export interface AlertSettings {
  alerts: Alert[];
  report: { hours: CountedHours; group?: string | null } | null;
  /** Whether notices about the link are mailed, such as a refused password. */
  linkMail: boolean;
}

/** Null for an address that may be called. A host on the list without a port stands for the usual one. */
export function webhookProblem(address: string, hosts: string[]): string | null {
  let url: URL;
  try {
    url = new URL(address);
  } catch {
    return 'must be a whole address, starting with https://';
  }
  const protocols = chatServiceAt(address) ? ['https:'] : ['https:', 'http:'];
  if (!protocols.includes(url.protocol)) return 'must start with https://';
  if (url.username || url.password) return 'must not hold a user name or password';
  if (isAmong(hosts, url)) return null;
  return hosts.length
    ? `must be on one of these hosts: ${hosts.join(', ')}`
    : 'cannot be used, since no host is allowed on this server';
}
