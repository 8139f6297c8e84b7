import type { Request } from 'express';
import { sql } from 'kysely';
import { randomBytes } from 'node:crypto';
import { hashOf } from '../../autopilot/access/callers';
import { found, refusedWith } from '../../mock-api/http/refusal';
import { personas } from '../../mock-api/personas';
import { openSession } from '../../mock-api/routes/account';
import { ROUTES } from '../../src/domain/shared/paths';
import { mockWithAutopilot } from '../mock-with-autopilot';
import type { Dressing } from './links';
import { Rate } from '../../autopilot/rules/rate';

/** The operations lead's. The prospect's own stores are the manager's. */
const FLEET_SIZE = 40;
const REQUESTS_A_MINUTE = 2000;
const RESETS_A_MINUTE = 3;
/** These may have a month of plays made up, or a piece of music composed. */
const COSTLY = /^\/(autopilot\/(plays|repeats)|__mock\/audio)/;
const COSTLY_A_MINUTE = 90;
const MOST_BODY_BYTES = 200_000;
/** Each write may leave its body behind, and a row of about `ROW_BYTES`. */
const MOST_WRITTEN_BYTES = 3_000_000;
const ROW_BYTES = 300;
const MOST_DATABASE_BYTES = 12_000_000;
/** Of its requests, so that phones cannot use up those of its visitor. */
const PHONE_REQUESTS_A_MINUTE = 600;
const MOST_PHONE_BODY_BYTES = 1000;

const tooOften = () =>
  refusedWith(429, 'This demo is being asked too much at once. Please wait a minute.');
const full = () => refusedWith(422, 'This demo is full. Open your link again for a fresh one.');

function bodyBytes(request: Request, most: number): number {
  const bytes = Number(request.get('Content-Length') ?? 0);
  if (bytes > most || request.get('Transfer-Encoding') || request.get('Content-Encoding'))
    throw refusedWith(413, 'That is more than this demo takes at once.');
  return bytes;
}

/** One visitor's own mock and Autopilot, and what they may use of the machine. */
export class Sandbox {
  /** The secret in its visitor's cookie. */
  readonly id = randomBytes(24).toString('base64url');
  /** Tells it from the browser's last one, and opens nothing. */
  readonly mark = randomBytes(6).toString('hex');
  /** In a pass's address. It opens only what `phoneRoutes` serves. */
  readonly name = randomBytes(8).toString('hex');
  readonly openedAtMs: number;
  usedAtMs: number;
  private readonly backend;
  private readonly requests: Rate;
  private readonly resets: Rate;
  private readonly costly: Rate;
  private readonly phoneRequests: Rate;
  private writtenBytes = 0;

  constructor(
    readonly code: string,
    readonly dressing: Dressing,
    readonly address: string,
    timeZone: string,
    private readonly now: () => number,
  ) {
    this.openedAtMs = this.usedAtMs = now();
    this.requests = new Rate(REQUESTS_A_MINUTE, now);
    this.resets = new Rate(RESETS_A_MINUTE, now);
    this.costly = new Rate(COSTLY_A_MINUTE, now);
    this.phoneRequests = new Rate(PHONE_REQUESTS_A_MINUTE, now);
    this.backend = mockWithAutopilot(
      { ...dressing, fleetSize: FLEET_SIZE, autopilot: 'demo', selling: true, sandbox: true },
      { timeZone, passPageUrl: () => `${ROUTES.pass.path}?sandbox=${this.name}` },
    );
  }

  get app() {
    return this.backend.app;
  }

  /** Throws a refusal for a request that is past a limit. */
  admit(request: Request): void {
    const path = request.path.toLowerCase();
    const own = path.startsWith('/__mock/reset')
      ? this.resets
      : COSTLY.test(path)
        ? this.costly
        : null;
    if (!this.requests.take() || own?.take() === false) throw tooOften();
    const bytes = bodyBytes(request, MOST_BODY_BYTES);
    // A CSRF token is a row too.
    if (request.method === 'GET' && !path.startsWith('/api/generate')) return;
    this.writtenBytes += bytes + ROW_BYTES;
    if (this.isFull) throw full();
    if (request.method !== 'GET') this.usedAtMs = this.now();
  }

  /** Likewise, for a request that has only its name. */
  admitPhone(request: Request): void {
    if (!this.phoneRequests.take() || !this.requests.take()) throw tooOften();
    bodyBytes(request, MOST_PHONE_BODY_BYTES);
    if (request.method !== 'GET' && this.isFull) throw full();
  }

  /** Only once a pass's command is accepted, so that the name alone neither fills it nor keeps it. */
  notePhoneCommand(): void {
    this.writtenBytes += ROW_BYTES;
    this.usedAtMs = this.now();
  }

  get isFull(): boolean {
    return this.writtenBytes > MOST_WRITTEN_BYTES;
  }

  /** Autopilot's database grows by itself too. */
  async isOvergrown(): Promise<boolean> {
    const { storage } = found((await this.backend.running()) ?? undefined).context;
    const { rows } = await sql<{
      bytes: number;
    }>`select page_count * page_size as bytes from pragma_page_count, pragma_page_size`.execute(
      storage.db,
    );
    return (rows[0]?.bytes ?? 0) > MOST_DATABASE_BYTES;
  }

  /** As the manager, with the password proved: a prospect should have nothing to type. */
  async signIn(): Promise<string> {
    const { world, context } = found((await this.backend.running()) ?? undefined);
    const account = found(world.accountByEmail(personas.manager.email));
    const token = openSession(world, account).access_token;
    await context.storage.verifiedSessions.add(
      hashOf(token),
      String(account.id),
      context.clock.now(),
    );
    return token;
  }

  close(): Promise<void> {
    return this.backend.close();
  }
}
