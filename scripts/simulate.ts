// `npm run simulate -- 1 10000` plays a range of seeds. One seed alone is cut down, and its trace printed.
import { PROMISES, type Breach } from '../autopilot/testing/simulation/oracle';
import { randomScenario } from '../autopilot/testing/simulation/random-scenario';
import { shrink } from '../autopilot/testing/simulation/shrink';
import { simulate } from '../autopilot/testing/simulation/simulate';

async function explain(seed: number): Promise<boolean> {
  const whole = randomScenario(seed);
  const [breach] = (await simulate(whole)).breaches;
  const scenario = breach ? await shrink(whole, breach.promise) : whole;
  console.log((await simulate(scenario)).trace.join('\n'));
  console.log(`\n${JSON.stringify(scenario)}`);
  return !breach;
}

async function playAll(first: number, last: number): Promise<boolean> {
  const broken: Breach['promise'][] = [];
  const failed: number[] = [];
  for (let seed = first; seed <= last; seed++) {
    const { breaches } = await simulate(randomScenario(seed));
    for (const { promise, text } of breaches) console.log(`Seed ${seed} (${promise}): ${text}`);
    broken.push(...breaches.map(({ promise }) => promise));
    if (breaches.length) failed.push(seed);
    if (seed % 500 === 0) console.log(`Played up to seed ${seed}.`);
  }
  console.log(`\n${failed.length} of ${last - first + 1} seeds broke a promise.`);
  for (const [name, words] of Object.entries(PROMISES))
    console.log(`${String(broken.filter((one) => one === name).length).padStart(6)}  ${words}`);
  if (failed.length) console.log(`\nFor a trace: npm run simulate -- ${failed[0]}`);
  return !failed.length;
}

const [first = 1, last = first, ...rest] = process.argv.slice(2).map(Number);
if (rest.length || !Number.isInteger(first) || !Number.isInteger(last) || last < first) {
  console.error('Give one seed, or the first and the last of a range: npm run simulate -- 1 500');
  process.exit(2);
}
const isKept = first === last ? await explain(first) : await playAll(first, last);
process.exitCode = isKept ? 0 : 1;
