import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

interface Service {
  command: string[];
  environment: Record<string, string>;
  ports?: object[];
  volumes: { type: string; source: string; target: string }[];
  networks: { default: { ipv4_address: string } | null };
}

const CONTAINERFILE = readFileSync('deploy/Containerfile', 'utf8');

/** What follows the last such instruction in the Containerfile. */
export const instruction = (name: string): string =>
  [...CONTAINERFILE.replaceAll('\\\n', '').matchAll(new RegExp(`^${name} (.*)$`, 'gm'))].at(
    -1,
  )?.[1] ?? '';

/** The services of compose.yaml, as Compose reads them with this `.env`. */
export function composedWith(scratch: string, variables: Record<string, string>) {
  const folder = mkdtempSync(join(scratch, 'compose-'));
  cpSync('deploy/compose.yaml', join(folder, 'compose.yaml'));
  const lines = Object.entries(variables).map(([name, value]) => `${name}=${value}\n`);
  writeFileSync(join(folder, '.env'), lines.join(''));
  const json = execFileSync('docker-compose', ['config', '--format', 'json'], {
    cwd: folder,
    env: { PATH: process.env.PATH, HOME: folder },
    encoding: 'utf8',
    stdio: 'pipe',
  });
  type Services = { roomtone: Service; caddy: Service; postgres?: Service };
  return (JSON.parse(json) as { services: Services }).services;
}
