import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** Starts a program in a process group of its own. The returned function ends all of it. */
export async function startProgram(
  [name = '', ...args]: string[],
  env: object = {},
): Promise<() => void> {
  const child = spawn(name, args, {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, ...env },
  });
  await once(child, 'spawn').catch(() => {
    throw new Error(`${name} is not installed. docs/browsers.md says what this suite needs.`);
  });
  return () => void (child.pid && child.exitCode === null && process.kill(-child.pid));
}

/** Without a sound device, Firefox reports every track as an error. */
export function silentSpeaker(folder: string) {
  const socket = join(folder, 'pulse');
  const modules = [
    'module-null-sink',
    `module-native-protocol-unix auth-anonymous=1 socket=${socket}`,
  ];
  return {
    command: [
      'pulseaudio',
      '-n',
      '--exit-idle-time=-1',
      '--use-pid-file=no',
      ...modules.flatMap((module) => ['-L', module]),
    ],
    env: { PULSE_SERVER: `unix:${socket}` },
  };
}

const miniBrowser = () =>
  readdirSync('/usr/lib')
    .flatMap((platform) =>
      ['4.1', '4.0'].map((api) => `/usr/lib/${platform}/webkit2gtk-${api}/MiniBrowser`),
    )
    .find((path) => existsSync(path));

export const ENGINES = {
  Firefox: {
    command: (port: number) => ['geckodriver', `--port=${port}`],
    env: {},
    capabilities: () => ({ 'moz:firefoxOptions': { args: ['-headless'] } }),
  },
  WebKit: {
    command: (port: number) => [
      'xvfb-run',
      '-a',
      '-s',
      '-screen 0 1400x1000x24',
      'WebKitWebDriver',
      `--port=${port}`,
    ],
    env: { WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    capabilities: () => ({
      'webkitgtk:browserOptions': { binary: miniBrowser(), args: ['--automation'] },
    }),
  },
};
