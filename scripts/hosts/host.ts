import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { demoConfig } from '../../mock-api/demo-config';

/** A production setup that serves a copy of `dist/` over TLS on a free loopback port, in front of the mock. */
export interface Host {
  url: string;
  siteDir: string;
  /** Autopilot's folder. */
  data: string;
  /** All that it has logged. */
  log(): string;
  halt(): Promise<void>;
  resume(): Promise<void>;
  stop(): Promise<void>;
}

export interface HostOptions {
  hasAutopilot?: boolean;
  /** Of the API, if that is not the mock. */
  apiPort?: number;
}

export type StartHost = (mockUrl: string, options?: HostOptions) => Promise<Host>;

export const AUTOPILOT_ENV = { ROOMTONE_SECRET: 'a secret for the checks', DATABASE_URL: '' };

/** A folder with the site, its configuration and a certificate. */
export function hostFolder({ hasAutopilot }: HostOptions) {
  const folder = mkdtempSync(join(tmpdir(), 'roomtone-host-'));
  const at = (file: string) => join(folder, file);
  // Started by root, nginx reads the site as another user.
  chmodSync(folder, 0o755);
  cpSync('dist', at('site'), { recursive: true });
  const config = { ...demoConfig, ...(hasAutopilot && { autopilotUrl: '/autopilot' }) };
  writeFileSync(at('site/config.json'), JSON.stringify(config));
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost'.split(' ');
  const names = ['-addext', 'subjectAltName=IP:127.0.0.1,DNS:partner.localhost'];
  const files = ['-keyout', at('key.pem'), '-out', at('fullchain.pem')];
  execFileSync('openssl', [...request, ...names, ...files], { stdio: 'pipe' });
  return { folder, at, remove: () => rmSync(folder, { recursive: true }) };
}

/** A shipped file, with the edits that an operator would make. */
export const edited = (file: string, edits: [from: string, to: string][]): string =>
  edits.reduce(
    (text, [from, to]) => {
      if (!text.includes(from)) throw new Error(`${file} no longer holds "${from}".`);
      return text.replaceAll(from, to);
    },
    readFileSync(file, 'utf8'),
  );
