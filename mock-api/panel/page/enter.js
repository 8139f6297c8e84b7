import { call } from './call.js';
import { byId } from './dom.js';
import { TOKENS_KEY } from './portal.js';

// A script asks for the sandbox, so that a link's preview in a chat or a mail makes none.
async function enter() {
  byId('problem').hidden = byId('again').hidden = true;
  byId('waiting').hidden = false;
  try {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const { sandbox, accessToken } = await call('POST', location.pathname, { timeZone });
    await call('GET', '/__mock/visit').catch(() => {
      throw new Error(
        'The demo needs a cookie, to keep your copy apart. Allow cookies, and try again.',
      );
    });
    if (localStorage.getItem('demo:sandbox') !== sandbox) {
      // What the last sandbox left in this browser.
      localStorage.clear();
      sessionStorage.clear();
      localStorage.setItem('demo:sandbox', sandbox);
    }
    localStorage.setItem(TOKENS_KEY, JSON.stringify({ accessToken }));
    location.replace('/');
  } catch ({ message }) {
    Object.assign(byId('problem'), { textContent: message, hidden: false });
    byId('again').hidden = false;
    byId('waiting').hidden = true;
  }
}

byId('again').addEventListener('click', enter);
enter();
