// Makes one call straight to the API and through the proxy in turn, in a thread that the mock cannot hold up.
// Any message gets all the times.
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';

const { urls, headers } = workerData;
const calls = [];

let isAsked = false;
parentPort.once('message', () => (isAsked = true));
while (!isAsked) {
  for (const [route, url] of Object.entries(urls)) {
    await sleep(5 + 10 * Math.random());
    const [at, startMs] = [Date.now(), performance.now()];
    const reply = await fetch(url, { headers });
    await reply.text();
    if (!reply.ok) throw new Error(`${url} answered ${reply.status}`);
    calls.push({ route, at, ms: performance.now() - startMs });
  }
}
parentPort.postMessage(calls);
