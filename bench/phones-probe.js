// Open pages of passes, each on a connection of its own, in a thread that the mock cannot hold up.
import { once } from 'node:events';
import { Agent, get } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';

const { url, tokens, phonesARoom, askMs, openMs } = workerData;
const answers = [];

async function phone(token, fromMs, untilMs) {
  const agent = new Agent({ keepAlive: true });
  await sleep(fromMs);
  const endMs = performance.now() + untilMs - fromMs;
  for (let startMs; (startMs = performance.now()) < endMs;) {
    const asked = get(url, { agent, headers: { authorization: `Bearer ${token}` } });
    const [reply] = await once(asked, 'response');
    const { rooms, problem, message, now } = await json(reply);
    const ms = performance.now() - startMs;
    // A quick refusal must not count as an answer.
    if (rooms?.length !== 1 || problem)
      throw new Error(`A phone was not shown its room: ${message ?? problem}`);
    answers.push({ ms, ageMs: Date.parse(now) - Date.parse(rooms[0].readAt) });
    await sleep(askMs);
  }
  agent.destroy();
}

// They are spread evenly over the wait, and each room is watched for as long by one as by five.
const gapMs = askMs / phonesARoom;
await Promise.all(
  tokens.flatMap((token, room) => {
    const firstMs = (room / tokens.length) * askMs;
    return Array.from({ length: phonesARoom }, (_, index) =>
      phone(token, firstMs + index * gapMs, firstMs + openMs),
    );
  }),
);
parentPort.postMessage(answers);
