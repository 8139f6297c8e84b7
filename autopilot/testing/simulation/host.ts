import express from 'express';
import { IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import { Observable } from 'rxjs';
import { parseConfig } from '../../../src/adapters/browser/config-file';
import { createAutopilot, type Autopilot } from '../../autopilot';
import type { Mail } from '../../delivery/mailer';
import { exportTo, importFrom } from '../../storage/backup';
import { openStorage, type Storage } from '../../storage/storage';
import { Vault } from '../../vault';
import { API_URL, type Api } from './api';
import { POLL_S, type Death, type Person } from './scenario';
import type { World } from './world';

const config = parseConfig({ apiBaseUrl: API_URL }, '');
const vault = new Vault('a secret for simulations alone');
/** The real loop looks each second. Here it does when a turn is due, after any news, and this often. */
const LONGEST_NAP_S = POLL_S;
/** One link hears of another's work when it next renews its lease. */
const RENEW_S = 3;
/** A turn gives way to the event loop fewer times in a row than this. */
const YIELDS = 4;
/** A request that is still open after this many times as long is waiting for time to pass. */
const PRESS_PATIENCE = 10;

export type Answer<Reply> =
  { reply: Reply } | { refusal: { message: string; reason?: string; canMove?: boolean } };

interface Process {
  autopilot: Autopilot;
  app: express.Express;
  /** How many of its timers are running. */
  waits: number;
  isBusy: boolean;
}

/** The machine that Autopilot runs on: the real engine, routes and database, with no socket. */
export class Host {
  readonly mails: (Mail & { atS: number })[] = [];
  readonly errors: string[] = [];
  private trap: Death | null = null;
  private process: Process | null = null;
  private lookAtS = 0;
  private backup: string[] = [];

  constructor(
    private readonly world: World,
    private readonly api: Api,
    private storage: Storage,
    private readonly hasSeveralLinks: boolean,
  ) {}

  get isUp(): boolean {
    return this.process !== null;
  }

  /** It will die at its next command. */
  get isDoomed(): boolean {
    return this.trap !== null;
  }

  get dueS(): number {
    if (!this.process) return Infinity;
    const { nowS, machineMs } = this.world;
    const inS = (this.process.autopilot.supervisor.dueAtMs() - machineMs) / 1000;
    return Math.min(nowS + Math.max(inS, 0), this.lookAtS);
  }

  /** Unless it is running. */
  async start(): Promise<void> {
    if (this.process) return;
    const { world, storage } = this;
    await storage.leases.forgetAll();
    const isAlive = () => this.process === process;
    const autopilot = createAutopilot({
      config,
      vault,
      storage,
      pollMs: POLL_S * 1000,
      clock: {
        now: () => world.machineMs,
        after: (ms) =>
          new Observable((subscriber) => {
            process.waits++;
            const cancel = world.at(world.nowS + ms / 1000, () => {
              if (!isAlive()) return;
              process.isBusy = true;
              subscriber.next(0);
              subscriber.complete();
            });
            return () => {
              process.waits--;
              cancel();
            };
          }),
      },
      monotonicNow: () => world.nowMs,
      transport: { fetch: (url, init) => (isAlive() ? this.fetch(url, init) : never()) },
      mailer: async (mail) => {
        world.note(`Mail to ${mail.to}: ${mail.subject}`);
        this.mails.push({ ...mail, atS: world.nowS });
        return 'Taken.';
      },
      log: (level, event, fields) => {
        if (level === 'error' && isAlive()) this.errors.push(`${event}: ${fields?.cause}`);
      },
    });
    const app = express().disable('etag').use(autopilot.router);
    const process: Process = { autopilot, app, waits: 0, isBusy: false };
    this.process = process;
    this.look();
  }

  /** It gets no further answer or timer, and so stops where it is. */
  kill(when: Death = 'at-once'): void {
    this.trap = when;
    if (when !== 'at-once') return;
    this.world.note('Autopilot is killed');
    this.process = this.trap = null;
  }

  /** It has sent no command to die at. */
  disarm(): void {
    this.trap = null;
  }

  async makeBackup(): Promise<void> {
    this.backup = [];
    await exportTo(this.storage, (line) => this.backup.push(line));
  }

  async restore(): Promise<void> {
    await this.close();
    this.storage = await openStorage({ folder: null });
    await importFrom(this.storage, () => this.backup);
  }

  close(): Promise<void> {
    this.process = this.trap = null;
    return this.storage.close();
  }

  look(): void {
    this.lookAtS = this.world.nowS;
  }

  /** Lets Autopilot work until it has finished, or waits for time to pass. */
  async work(): Promise<void> {
    const { process, world } = this;
    if (!process) return;
    const { supervisor } = process.autopilot;
    if (this.dueS <= world.nowS) {
      const isNews = this.hasSeveralLinks && supervisor.dueAtMs() <= world.machineMs;
      this.lookAtS = world.nowS + (isNews ? RENEW_S : LONGEST_NAP_S);
      await supervisor.tick();
    } else if (!process.isBusy) return;
    process.isBusy = false;
    let isSettled = false;
    const settled = supervisor.settled().then(() => (isSettled = true));
    for (let yields = 0; yields < YIELDS && !isSettled; yields++) await setImmediate();
    if (!process.waits && this.process === process) await settled;
  }

  /** One of Autopilot's routes, as `GET /link`. Null unless it succeeds. */
  async call<Reply>(by: Person, endpoint: string, body?: object): Promise<Reply | null> {
    const answer = await this.ask<Reply>(by, endpoint, body);
    return 'reply' in answer ? answer.reply : null;
  }

  async ask<Reply>(by: Person, endpoint: string, body?: object): Promise<Answer<Reply>> {
    this.api.isForPerson = true;
    const answer = await this.send<Reply>(by, endpoint, body);
    this.api.isForPerson = false;
    if (!endpoint.startsWith('GET')) this.look();
    return answer;
  }

  /** A pass's request meets the API's faults, so its answer may come later or never. */
  async press<Reply>(
    token: string,
    [endpoint, body]: [string, object?],
    phones: number,
    hear: (answer: Answer<Reply>) => void,
  ): Promise<void> {
    let open = phones;
    this.api.isForPass = true;
    for (let phone = 0; phone < phones; phone++)
      void this.send<Reply>(token, endpoint, body).then((answer) => {
        open--;
        if ('reply' in answer && !endpoint.startsWith('GET')) this.look();
        hear(answer);
      });
    // A read may go on behind the answer.
    for (let yields = 0; yields < YIELDS * (open ? PRESS_PATIENCE : 1); yields++)
      await setImmediate();
    this.api.isForPass = false;
  }

  private async send<Reply>(token: string, endpoint: string, body = {}): Promise<Answer<Reply>> {
    if (!this.process) return { refusal: { message: 'Autopilot is down.' } };
    const [method, url] = endpoint.split(' ');
    const text = JSON.stringify(body);
    const request = Object.assign(new IncomingMessage(new Socket()), { method, url });
    request.headers = {
      host: 'autopilot.invalid',
      authorization: `Bearer ${token}`,
      'content-length': String(Buffer.byteLength(text)),
    };
    request.push(text);
    request.push(null);
    const response = new ServerResponse(request);
    const { app } = this.process;
    const reply = await new Promise<string>((resolve) =>
      app(request, Object.assign(response, { end: (sent = '') => resolve(String(sent)) })),
    );
    if (response.statusCode < 300) return { reply: JSON.parse(reply || '{}') as Reply };
    this.world.note(
      `  ${endpoint.replace(/[\da-f-]{36}/, ':id')}: ${response.statusCode} ${reply}`,
    );
    return { refusal: JSON.parse(reply) };
  }

  private fetch(url: string, init: RequestInit): Promise<Response> {
    if (!this.trap || !/location_zone_player|switch/.test(url)) return this.api.fetch(url, init);
    if (this.trap === 'after-a-command') this.api.fetch(url, init).catch(() => {});
    this.kill();
    return never();
  }
}

const never = () => new Promise<never>(() => {});
