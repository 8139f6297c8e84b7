import { inChunks } from '../chunks';
import type { ApiOutage } from '../rules/api-outage';
import type { Cause } from '../rules/causes';
import type { ClockFault } from '../rules/clock-fault';
import type { StopCause } from '../rules/link-problem';
import type { Database, Tables } from './tables';

export interface Link {
  userId: string;
  email: string;
  sealedPassword: string;
  timeZone: string;
  status: Tables['links']['status'];
  statusAtMs: number;
  health: LinkHealth;
  wakeCount: number;
  /** The portal's origin, as its user opens it. Empty where that is not known. */
  portal: string;
}

export interface LinkHealth {
  /** When the list was last read. */
  seenAtMs?: number;
  /** Up to when every boundary has been acted on. */
  actedAtMs?: number;
  /** The instance that did so. */
  actedBy?: string;
  /** Why the last turn failed. */
  problem?: Cause;
  /** The API's requests a minute, once it has said. */
  rateLimit?: number;
  /** When its plans next need its budget, so that its passes can give way. */
  busyAtMs?: number;
  apiOutage?: ApiOutage;
  /** Of the instance that works it. */
  clockFault?: ClockFault;
  /** Why it last lost its password. */
  stopCause?: StopCause;
}

// An API outage is stored under the name `blindness`.
function healthIn(stored: string): LinkHealth {
  const { blindness, ...rest } = JSON.parse(stored) as LinkHealth & { blindness?: ApiOutage };
  return { ...rest, ...(blindness && { apiOutage: blindness }) };
}

export const linkOf = (row: Tables['links']): Link => ({
  userId: row.user_id,
  email: row.email,
  sealedPassword: row.sealed_password,
  timeZone: row.time_zone,
  status: row.status,
  statusAtMs: row.status_at,
  health: healthIn(row.health),
  wakeCount: row.pokes,
  portal: row.portal,
});

export class Links {
  constructor(private readonly db: Database) {}

  async of(userId: string): Promise<Link | undefined> {
    const row = await this.db
      .selectFrom('links')
      .selectAll()
      .where('user_id', '=', userId)
      .executeTakeFirst();
    return row && linkOf(row);
  }

  async all(): Promise<Link[]> {
    return (await this.db.selectFrom('links').selectAll().execute()).map(linkOf);
  }

  async put(
    link: Pick<Link, 'userId' | 'email' | 'sealedPassword' | 'timeZone'>,
    nowMs: number,
  ): Promise<void> {
    const given = {
      email: link.email,
      sealed_password: link.sealedPassword,
      time_zone: link.timeZone,
      status: 'on',
      status_at: nowMs,
    } as const;
    await this.db
      .insertInto('links')
      .values({
        ...given,
        user_id: link.userId,
        health: '{}',
        pokes: 0,
        owner: '',
        lease_until: 0,
        portal: '',
      })
      .onConflict((conflict) => conflict.column('user_id').doUpdateSet(given))
      .execute();
    await this.wake([link.userId]);
  }

  /** A link signs in, and is mailed, at the address that the API last gave for its user. */
  async followEmail(userId: string, email: string): Promise<void> {
    if (email)
      await this.db
        .updateTable('links')
        .set({ email })
        .where('user_id', '=', userId)
        .where('email', '!=', email)
        .execute();
  }

  /** For the same password under another secret, in the edit that read it. */
  async reseal(userId: string, sealedPassword: string): Promise<void> {
    await this.db
      .updateTable('links')
      .set({ sealed_password: sealedPassword })
      .where('user_id', '=', userId)
      .execute();
  }

  async setPortal(userId: string, portal: string): Promise<void> {
    await this.db.updateTable('links').set({ portal }).where('user_id', '=', userId).execute();
  }

  async wake(userIds: string[]): Promise<void> {
    await inChunks(userIds, (some) =>
      this.db
        .updateTable('links')
        .set((eb) => ({ pokes: eb('pokes', '+', 1) }))
        .where('user_id', 'in', some)
        .execute(),
    );
  }

  async noteHealth(userId: string, { apiOutage, ...health }: LinkHealth): Promise<void> {
    await this.db
      .updateTable('links')
      .set({ health: JSON.stringify({ ...health, blindness: apiOutage }) })
      .where('user_id', '=', userId)
      .execute();
  }

  /** Does nothing if the user has given a password since `link` was read. */
  async setStatus(
    { userId, sealedPassword }: Link,
    status: Link['status'],
    nowMs: number,
  ): Promise<void> {
    await this.db
      .updateTable('links')
      .set({ status, status_at: nowMs, ...(status === 'refused' && { sealed_password: '' }) })
      .where('user_id', '=', userId)
      .where('sealed_password', '=', sealedPassword)
      .execute();
    await this.wake([userId]);
  }

  /** The same goes for this. */
  async remove({ userId, sealedPassword }: Link): Promise<void> {
    const [removed] = await this.db
      .deleteFrom('links')
      .where('user_id', '=', userId)
      .where('sealed_password', '=', sealedPassword)
      .returning('user_id')
      .execute();
    if (removed) await this.db.deleteFrom('proofs').where('user_id', '=', userId).execute();
  }
}
