import { byId } from './dom.js';
import { PASS_ROOM_PATH, showPass } from './pass.js';
import { TOKENS_KEY } from './portal.js';

const CHECK_MS = 60_000;

const STOPS = [
  {
    path: '/',
    title: 'See what is playing',
    text: 'Press Skip, or turn the volume up. You are told as soon as the room has changed.',
  },
  {
    path: '/rooms',
    title: 'Every room in one hand',
    text: 'Set each room as you like it. Press Save scene, and one tap brings it all back.',
  },
  {
    path: '/schedules/demo-old-town',
    title: 'Music that runs itself',
    text: 'Open a block to change it. Autopilot, which you turn on in Settings, then runs the week for you.',
    reveals: '[data-piece]',
  },
  {
    path: '/overview',
    title: 'Your morning in one screen',
    text: 'See which players are offline, and which rooms are muted or too loud. Alerts, in Settings, tell you as it happens.',
  },
  {
    path: '/history?tab=plays',
    title: 'What was that song?',
    text: 'Tap an hour to see what played. The Changes tab is a timeline of outages, and of who changed what.',
  },
  {
    path: PASS_ROOM_PATH,
    title: 'Staff need no password',
    text: 'Scan this pass with your phone, and turn the volume down. This screen follows.',
    hasPass: true,
  },
];

/** The tour's stop, or -1 once it has been closed. */
let at = Number(localStorage.getItem('demo:tour') ?? 0);

async function offerPass(stop) {
  const problem = await showPass(byId('demo-code'), byId('demo-pass')).then(
    () => null,
    ({ message }) => message,
  );
  // The tour may have moved on meanwhile.
  byId('demo-code').hidden = byId('demo-pass').hidden = !!problem || !STOPS[at]?.hasPass;
  if (problem && STOPS[at] === stop)
    byId('demo-text').textContent = `No pass could be shown. ${problem}`;
}

let watcher;

/** Scrolls to what a stop talks about once the portal has drawn it. The bar comes along. */
function reveal(selector) {
  watcher?.disconnect();
  byId('demo-tour').closest('.demo').classList.toggle('follows', !!selector);
  if (!selector) return;
  function look() {
    const target = document.querySelector(selector);
    if (!target) return;
    watcher.disconnect();
    // After the portal has scrolled its new page to the top.
    requestAnimationFrame(() => target.scrollIntoView({ block: 'center' }));
  }
  watcher = new MutationObserver(look);
  watcher.observe(document.body, { childList: true, subtree: true });
  look();
}

function show() {
  const stop = STOPS[at];
  reveal(stop?.reveals);
  byId('demo-tour').hidden = !stop;
  byId('demo-start').hidden = !!stop;
  byId('demo-code').hidden = byId('demo-pass').hidden = true;
  if (!stop) return;
  if (stop.hasPass) offerPass(stop);
  byId('demo-title').textContent = `${at + 1} of ${STOPS.length}: ${stop.title}`;
  byId('demo-text').textContent = stop.text;
  byId('demo-back').hidden = at === 0;
  byId('demo-next').textContent = at === STOPS.length - 1 ? 'Finish' : 'Next';
}

/** Through the link, which signs its visitor in as the manager, whoever they have become. */
function restart() {
  localStorage.setItem('demo:tour', 0);
  location.assign(byId('demo-again').href);
}

function goTo(index) {
  if (STOPS[index] && !localStorage.getItem(TOKENS_KEY)) return restart();
  at = STOPS[index] ? index : -1;
  localStorage.setItem('demo:tour', at);
  show();
  if (!STOPS[at]) return byId('demo-start').focus();
  // As the Back button would, so that the portal does not load again.
  history.pushState(null, '', STOPS[at].path);
  dispatchEvent(new PopStateEvent('popstate'));
  byId('demo-next').focus();
}

for (const [id, indexOf] of Object.entries({
  back: () => at - 1,
  next: () => at + 1,
  close: () => -1,
}))
  byId(`demo-${id}`).addEventListener('click', () => goTo(indexOf()));
byId('demo-start').addEventListener('click', restart);
show();

// A tab that merely stays open does not keep its sandbox: its visitor has to do something.
let hasActed = false;
for (const type of ['pointerdown', 'keydown', 'wheel'])
  addEventListener(type, () => (hasActed = true), { passive: true });

async function check() {
  if (document.hidden) return;
  const reply = await fetch('/__mock/visit', { method: hasActed ? 'POST' : 'GET' }).catch(
    () => null,
  );
  hasActed = false;
  if ([410, 422].includes(reply?.status) && !byId('demo-ended').open)
    byId('demo-ended').showModal();
}
setInterval(check, CHECK_MS);
document.addEventListener('visibilitychange', check);

// Another tab has opened another link, and this browser now has that sandbox.
addEventListener('storage', ({ key }) => key === 'demo:sandbox' && location.assign('/'));
