// The portal asks for news every 20 seconds, which is too long for an audience that is watching a phone.
import { call } from './call.js';

const CHECK_MS = 1000;
/** A simulated player obeys after 1.5 seconds, and Autopilot sends a mute a little later. */
const LOOKS_MS = [1600, 4000];

let seen;

async function follow() {
  const reply = document.hidden ? null : await call('GET', '/__mock/pass').catch(() => null);
  // The portal asks at once when its connection returns.
  if (reply && reply.commands !== (seen ?? reply.commands))
    for (const ms of LOOKS_MS) setTimeout(() => dispatchEvent(new Event('online')), ms);
  seen = reply?.commands ?? seen;
  setTimeout(follow, reply || document.hidden ? CHECK_MS : 10 * CHECK_MS);
}

follow();
