// Asks /health over and over, in a thread that the mock cannot hold up. Any message gets the slowest answer since the last.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';

const { url, pid } = workerData;
const cpuMs = () => parseInt(readFileSync(`/proc/${pid}/schedstat`, 'utf8')) / 1e6;

let [worst, isAsked] = [{ cpuMs: 0, wallMs: 0 }, false];
parentPort.on('message', () => (isAsked = true));
for (let startCpuMs = cpuMs(); ; await sleep(10)) {
  const startMs = performance.now();
  await (await fetch(`${url}/health`)).text();
  // From one answer to the next, so that no stall hides in a pause.
  const endCpuMs = cpuMs();
  worst = {
    cpuMs: Math.max(worst.cpuMs, endCpuMs - startCpuMs),
    wallMs: Math.max(worst.wallMs, performance.now() - startMs),
  };
  startCpuMs = endCpuMs;
  if (!isAsked) continue;
  parentPort.postMessage(worst);
  [worst, isAsked] = [{ cpuMs: 0, wallMs: 0 }, false];
}
