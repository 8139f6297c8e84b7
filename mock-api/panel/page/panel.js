import { call } from './call.js';
import { byId } from './dom.js';
import { dressingFields, dressingIn } from './dressing.js';
import { showInbox } from './inbox.js';
import { PASS_ROOM_PATH, showPass } from './pass.js';
import { forgetPortal } from './portal.js';
import { showStage } from './stage.js';

const REFRESH_MS = 2000;
const TOAST_MS = 5000;

const PLAYER_NEWS = {
  online: ['is offline', 'is back online'],
  ignoresCommands: ['obeys commands again', 'now ignores commands'],
};

const control = (method, path, body) => call(method, `/__mock${path}`, body);

// A reply that set out before the latest action or search would put the old state back.
let latest = 0;
let stage = null;

function setUp(first) {
  byId('testing').open = !first.selling;
  byId('dressing').hidden = first.sandbox;
  byId('dress').prepend(...dressingFields(first.kinds, first));
}

async function refresh() {
  const turn = ++latest;
  const query = new URLSearchParams({ search: byId('search').value });
  if (byId('account').value) query.set('email', byId('account').value);
  const replies = await Promise.all([
    control('GET', `/stage?${query}`),
    control('GET', '/inbox'),
  ]).catch((error) => error);
  if (turn !== latest) return;
  byId('unreachable').hidden = Array.isArray(replies);
  if (!Array.isArray(replies)) {
    // A hosted one says why, and its visitor cannot start it again from here.
    if (stage?.sandbox) byId('unreachable').textContent = replies.message;
    return;
  }
  if (!stage) setUp(replies[0]);
  stage = replies[0];
  showStage(stage);
  showInbox(replies[1]);
}

let toastTimer;

function toast(text) {
  byId('toast').textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId('toast').replaceChildren(), TOAST_MS);
}

const failed = (error) => `That did not work. ${error.message}`;

async function act(method, path, body, news, onDone = () => {}) {
  latest++;
  toast(
    await control(method, path, body)
      .then(onDone)
      .then(() => news, failed),
  );
  await refresh();
}

const on = (id, event, listener) => byId(id).addEventListener(event, listener);

on('network', 'change', ({ target: { value } }) =>
  act('PATCH', '/stage', { network: value }, `The network is ${value}.`),
);
on('brand', 'change', ({ target: { value } }) =>
  act('PATCH', '/stage', { brand: value }, 'Brand switched. Reload the portal to see it.'),
);
on('players', 'change', ({ target }) => {
  const { name, checked } = target;
  const row = target.closest('li');
  const news = `${row.querySelector('h3').textContent} ${PLAYER_NEWS[name][Number(checked)]}.`;
  return act('PATCH', `/players/${row.dataset.key}`, { [name]: checked }, news);
});
on('next-change', 'click', () =>
  act(
    'POST',
    '/time/next-change',
    { email: byId('account').value },
    'The clock is at the next scheduled change. History shows it under Changes.',
  ),
);
on('show-pass', 'click', () =>
  showPass(byId('pass-code'), byId('pass-link')).then(
    (canBeScanned) => {
      byId('pass-scan').hidden = !canBeScanned;
      byId('pass-unreachable').hidden = canBeScanned;
      byId('pass-room').href = PASS_ROOM_PATH;
      byId('pass').showModal();
    },
    (error) => toast(failed(error)),
  ),
);
on('open-store', 'click', () =>
  act(
    'POST',
    '/stores',
    { email: byId('account').value },
    'A store has opened in the chosen account, with a main floor and a patio.',
  ),
);
on('expire', 'click', () =>
  act(
    'POST',
    '/sessions/expire',
    {},
    'The session has expired. The portal signs out the next time it loads anything.',
  ),
);
on('publish', 'click', () =>
  act(
    'POST',
    '/version',
    { version: `demo-${Date.now()}` },
    'Published. The portal notices when you return to its tab.',
  ),
);
on('reset', 'click', () => byId('confirm-reset').showModal());
function restart(dressing, news) {
  const { company, kind, color, locations, hasAutopilot } = stage ?? {};
  const options = {
    company,
    kind,
    color,
    locations,
    ...dressing,
    ...(hasAutopilot && { autopilot: 'demo' }),
  };
  return act('POST', '/reset', options, news, forgetPortal);
}
on('reset-confirmed', 'click', () => restart({}, 'Everything is back at its start.'));
on('dress', 'submit', (event) => {
  event.preventDefault();
  return restart(dressingIn(event.target), 'The demo is dressed. Reload the portal to see it.');
});
on('account', 'change', refresh);
on('search', 'input', refresh);

async function keepFresh() {
  if (!document.hidden) await refresh();
  setTimeout(keepFresh, REFRESH_MS);
}

document.addEventListener('visibilitychange', refresh);
keepFresh();
