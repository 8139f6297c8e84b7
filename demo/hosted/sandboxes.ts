import { refusedWith } from '../../mock-api/http/refusal';
import { HOUR_MS, MINUTE_MS } from '../../src/domain/shared/time-units';
import type { Dressing } from './links';
import { Rate } from '../../autopilot/rules/rate';
import { Sandbox } from './sandbox';

const LONGEST_LIFE_MS = 8 * HOUR_MS;

export interface Limits {
  sandboxes: number;
  /** At once, for one network address. */
  perAddress: number;
  /** New ones, for all visitors together. */
  perMinute: number;
  idleMinutes: number;
}

interface Visitor {
  address: string;
  timeZone: string;
  /** The one that their browser has. */
  current: Sandbox | undefined;
}

export class Sandboxes {
  private readonly open = new Map<string, Sandbox>();
  private readonly newOnes: Rate;
  private readonly newOnesByAddress: Rate;

  constructor(
    private readonly limits: Limits,
    private readonly now: () => number,
  ) {
    this.newOnes = new Rate(limits.perMinute, now);
    this.newOnesByAddress = new Rate(limits.perAddress, now);
  }

  get size(): number {
    return this.open.size;
  }

  find(id = ''): Sandbox | undefined {
    const sandbox = this.open.get(id);
    return sandbox && !this.hasExpired(sandbox) ? sandbox : undefined;
  }

  named(name: unknown): Sandbox | undefined {
    return [...this.open.values()].find((one) => one.name === name && !this.hasExpired(one));
  }

  /** The visitor's own for this link. A browser has one at a time, so a new one ends its last. */
  enter(code: string, dressing: Dressing, { address, timeZone, current }: Visitor): Sandbox {
    if (current?.code === code && !current.isFull) return current;
    const others = [...this.open.values()].filter(
      (one) => one !== current && !this.hasExpired(one),
    );

    if (others.length >= this.limits.sandboxes)
      throw refusedWith(
        503,
        'The demo has as many visitors as it can take. Please try again in a few minutes.',
      );
    if (others.filter((one) => one.address === address).length >= this.limits.perAddress)
      throw refusedWith(
        429,
        'Your network has as many demos open as we allow. Please try again a little later.',
      );
    if (this.newOnes.isSpent() || !this.newOnesByAddress.take(address))
      throw refusedWith(429, 'Many demos have just been opened. Please try again in a minute.');
    this.newOnes.take();

    for (const old of this.open.values()) if (!others.includes(old)) void this.close(old);
    const sandbox = new Sandbox(code, dressing, address, timeZone, this.now);
    this.open.set(sandbox.id, sandbox);
    return sandbox;
  }

  async sweep(): Promise<void> {
    for (const sandbox of [...this.open.values()])
      // A reset closes the database that was being weighed.
      if (this.hasExpired(sandbox) || (await sandbox.isOvergrown().catch(() => false)))
        await this.close(sandbox);
  }

  async closeAll(): Promise<void> {
    await Promise.all([...this.open.values()].map((sandbox) => this.close(sandbox)));
  }

  private hasExpired({ usedAtMs, openedAtMs }: Sandbox): boolean {
    return (
      this.now() >=
      Math.min(usedAtMs + this.limits.idleMinutes * MINUTE_MS, openedAtMs + LONGEST_LIFE_MS)
    );
  }

  private async close(sandbox: Sandbox): Promise<void> {
    if (this.open.delete(sandbox.id))
      await sandbox
        .close()
        .catch((error: unknown) => console.error(`A sandbox did not close: ${String(error)}`));
  }
}
