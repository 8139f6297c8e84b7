import { spawn } from 'node:child_process';
import { once } from 'node:events';

const HAS_GROUPS = process.platform !== 'win32';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const GRACE_MS = 5000;

/** Tells whether the command passed in time. One that overruns is named, and ended with all that it started. */
export async function passesWithin(minutes, name, [program, ...args]) {
  // Windows needs a shell to find npm's commands.
  const child = spawn(program, args, {
    stdio: 'inherit',
    detached: HAS_GROUPS,
    shell: !HAS_GROUPS,
  });
  function send(signal) {
    try {
      process.kill(HAS_GROUPS ? -child.pid : child.pid, signal);
    } catch {
      // It has just ended.
    }
  }
  // In a group of its own, the command no longer hears the terminal.
  function interrupt(signal) {
    send(signal);
    process.kill(process.pid, signal);
  }
  SIGNALS.forEach((signal) => process.once(signal, interrupt));

  let isLate = false;
  let timer = setTimeout(() => {
    isLate = true;
    console.error(`\n${name} did not finish within ${minutes} minutes.`);
    send('SIGTERM');
    timer = setTimeout(send, GRACE_MS, 'SIGKILL');
  }, minutes * 60_000);
  try {
    const [status] = await once(child, 'exit');
    return status === 0 && !isLate;
  } finally {
    clearTimeout(timer);
    SIGNALS.forEach((signal) => process.off(signal, interrupt));
  }
}
