import assert from 'node:assert/strict';
import { DEMO_PASSWORD, personas, storeOwners } from '../../mock-api/personas';
import { TEST_CARD } from '../demo-steps';
import type { Browser } from './webdriver';
import { setTimeout as sleep } from 'node:timers/promises';

const PASSED_TWO_SECONDS = `/00:0[2-9]/.test(document.querySelector('[aria-label="Browser player"]').textContent)`;

/** In order: the first signs in for those that follow. */
export const JOURNEYS: Record<string, (browser: Browser) => Promise<unknown>> = {
  async 'sign-in'({ visit, type, press, shows }) {
    await visit('/');
    await type('Email', personas.manager.email);
    await type('Password', DEMO_PASSWORD);
    await press('Sign In');
    await shows('Change mix');
  },

  async volume({ press, shows }) {
    await press('Volume up');
    await shows('Volume has been adjusted');
  },

  async vote({ run, press, until }) {
    const isLoved = `document.querySelector('[aria-label=Love]')?.getAttribute('aria-pressed')`;
    const before = await run<string>(`return ${isLoved}`);
    await press('Love');
    await until(
      `performance.getEntriesByType('resource').some(({ name }) => name.includes('/station/vote'))`,
    );
    await run('location.reload()');
    await until(
      `${isLoved} === '${before === 'false'}' && performance.getEntriesByType('navigation')[0].type === 'reload'`,
    );
  },

  async mix({ press, until }) {
    for (const name of ['Change mix', 'Yes', 'Happy Hour', 'Play']) await press(name);
    await until(
      `!document.querySelector('dialog') && document.body.innerText.includes('Happy Hour')`,
    );
  },

  async 'the wall, kept awake'({ press, shows, run }) {
    await press('Wall display');
    await shows('Exit wall display');
    await sleep(1000);
    assert.equal(await run(`return document.body.textContent.includes('will not keep')`), false);
  },

  async 'a sample with sound'({ visit, press, until, shows }) {
    await visit('/samples/1');
    await press('Play');
    await until(PASSED_TWO_SECONDS);
    await press('PAUSE');
    await shows('PLAY');
  },

  async 'a bulk change'({ visit, press, choose, shows }) {
    await visit('/players');
    await press('Change all shown');
    await choose('Action', 'mute');
    await press('Apply to');
    await shows('8 of 8 confirmed');
  },

  async 'a document preview'({ visit, until, enterFrame }) {
    await visit('/documents/1');
    await until(`document.querySelector('iframe')`);
    await enterFrame(0);
    // Firefox draws the pages there, and WebKit its own viewer. A blanked frame has neither.
    await until(
      `document.querySelector('.page canvas, iframe[src^=webkit-pdfjs]')?.offsetHeight > 300`,
    );
    await enterFrame(null);
  },

  async 'a payment'({ visit, press, type, choose, shows }) {
    await visit('/update_payment');
    await press(storeOwners.oneStore.label);
    const { 'Expiration month': month, 'Expiration year': year, ...card } = TEST_CARD;
    const billing = {
      'Billing address': '1 Elm Street',
      'Billing city': 'Boston',
      'Billing postal': '02134',
      'Billing email': storeOwners.oneStore.email,
    };
    for (const [name, text] of Object.entries({ ...card, ...billing })) await type(name, text);
    await choose('Expiration month', month);
    await choose('Expiration year', year);
    await choose('Billing state', 'MA');
    await press('Submit');
    await shows('CC xx111');
  },
};
