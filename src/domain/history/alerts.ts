import { ONLINE_WITHIN_S } from '../players/player';
import type { Hours } from './hours';

export const ALERT_LIMITS = {
  alerts: 20,
  leastDelayMinutes: ONLINE_WITHIN_S / 60,
  mostDelayMinutes: 1440,
};

/** In place of a webhook's address: the user's own mailbox. */
export const BY_MAIL = 'mail';

export interface Alert {
  name: string;
  /** Null for all of the user's, those to come too. */
  players: string[] | null;
  /** From a player's last check-in. */
  delayMinutes: number;
  hours: Hours | null;
  byMail: boolean;
  webhookUrl: string | null;
}

/** All that one user has asked to be told. */
export interface AlertSettings {
  alerts: Alert[];
  report: { hours: Hours | null } | null;
  /** Whether a refused password is told by mail. */
  linkMail: boolean;
}

/** The settings as a caller reads them, with what the operator allows. */
export interface SeenAlerts extends AlertSettings {
  /** Null for a token that has not proved the password, and so is shown only the hosts of webhooks. */
  revision: number | null;
  /** Null where no mail server is set. */
  mailTo: string | null;
  webhookHosts: string[];
}

export interface Delivery {
  id: string;
  at: string;
  /** An address, or a webhook's host. */
  to: string;
  subject: string;
  status: 'waiting' | 'delivered' | 'failed' | 'cancelled';
  tries: number;
  /** What the other server last said, or why it could not be reached. */
  result: string | null;
  nextTryAt: string | null;
}

/** Null for an address that may be called. A host on the list without a port stands for the usual one. */
export function webhookProblem(address: string, hosts: string[]): string | null {
  let url: URL;
  try {
    url = new URL(address);
  } catch {
    return 'must be a whole address, starting with https://';
  }
  if (!/^https?:$/.test(url.protocol)) return 'must start with https://';
  if (url.username || url.password) return 'must not hold a user name or password';
  if (hosts.includes(url.host)) return null;
  return hosts.length
    ? `must be on one of these hosts: ${hosts.join(', ')}`
    : 'cannot be used, since no host is allowed on this server';
}
