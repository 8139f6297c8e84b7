import { act } from '@testing-library/react';
import { of } from 'rxjs';
import { describe, expect, it } from 'vitest';
import { NEW_ALERT } from '../../../domain/history/alert-form';
import { NO_OPINION } from '../../../domain/players/track';
import { heardOn } from '../../../domain/votes/vote-subject';
import { Alerting } from '../../../services/history/alerting';
import { Locations } from '../../../services/locations/locations';
import { Drafts } from '../../../services/shared/drafts';
import { Toasts } from '../../../services/shared/toasts';
import { OpinionWrites } from '../../../services/votes/opinion-writes';
import { aPlayer, aTrack } from '../../../testing/builders';
import { TestBrowser } from '../../../testing/forms/tabs';
import { BriefTab } from '../../creative/brief-tab';
import { DetailsStep } from '../../locations/details-step';
import { AlertDialog } from '../../settings/alert-dialog';
import CommentDialog from '../../votes/comment-dialog';

function editing(page, browser = new TestBrowser()) {
  const tab = browser.openTab('workspace');
  const open = () => tab.show(page);
  const save = () => (tab.submit(), browser.settle());
  open();
  return { browser, backend: browser.backend, tab, open, save };
}

describe('a location', () => {
  function location() {
    const form = editing(<DetailsStep id="10" name="Pier 9" isSigningUp={false} />);
    const { backend } = form;
    const colleagueSaves = (changes) => (backend.location = { ...backend.location, ...changes });
    return { ...form, colleagueSaves };
  }

  it.each([
    ['Keep mine', 'Ely'],
    ['Use theirs', 'Salem'],
  ])('asks about a city that was saved while the draft was away: %s', (answer, city) => {
    const { backend, tab, open, save, colleagueSaves } = location();
    tab.type({ City: 'Ely' })();
    colleagueSaves({ city: 'Salem' });
    open();
    save();
    expect([backend.writes, tab.shows('City, theirsSalem')()]).toEqual([[], true]);
    tab.press(answer)();
    save();
    expect([backend.writes.length, backend.location.city]).toEqual([1, city]);
  });

  it('asks about a stored draft that does not say what it replaced', () => {
    const { backend, tab, open, save } = location();
    tab.get(Drafts).save('location.10', { city: 'Ely' });
    open();
    save();
    expect([backend.writes, tab.shows('City, theirsDenver')()]).toEqual([[], true]);
  });

  it.each([false, true])(
    'saves the old city back over a lost save (after leaving: %s)',
    (leaves) => {
      const { backend, tab, open, save } = location();
      backend.lostReplies = 1;
      tab.type({ City: 'Wrongville' })();
      save();
      tab.type({ City: 'Denver' })();
      if (leaves) open();
      save();
      expect([backend.location.city, tab.address()]).toEqual(['Denver', '/locations/updated']);
    },
  );

  it('does not take its own lost save for a colleague’s', () => {
    const { backend, tab, save } = location();
    backend.lostReplies = 1;
    tab.type({ City: 'Wrongville' })();
    save();
    tab.type({ City: 'Ely' })();
    save();
    expect(backend.location.city).toBe('Ely');
  });

  it('never saves Canada with Ohio', () => {
    const { backend, tab, save, colleagueSaves } = location();
    tab.type({ State: 'OH' })();
    colleagueSaves({ country: 'CA', state: 'ON' });
    save();
    tab.press('Keep mine')();
    save();
    expect([backend.writes, tab.field('Country').value]).toEqual([[], 'CA']);
    expect(tab.pageText()).toContain('Province must be one of the choices');
  });

  it('checks a merged record even where no field clashes', () => {
    const { backend, tab, open, save, colleagueSaves } = location();
    colleagueSaves({ country: 'FR', state: '' });
    open();
    tab.type({ Province: 'Alsace' })();
    colleagueSaves({ country: 'CA' });
    save();
    expect(backend.writes).toEqual([]);
    expect(tab.pageText()).toMatch(
      /Province must be one of the choices.*Somebody else has changed/,
    );
  });

  it('takes its heading from the name that its form has read', () => {
    const { tab, open, colleagueSaves } = location();
    colleagueSaves({ name: 'Pier 10' });
    open();
    expect(tab.get(Locations).all$.value.value.rows[0].name).toBe('Pier 10');
  });
});

describe('a brief', () => {
  function brief() {
    const form = editing(<BriefTab zone={{ id: '21', name: 'Bar' }} />);
    form.tab.press('Edit brief')();
    return form;
  }

  it('asks about a clash after a visit to the other tab', () => {
    const { backend, tab, open, save } = brief();
    tab.type({ Atmosphere: 'Mine' })();
    backend.brief = { ...backend.brief, atmosphere: 'Theirs' };
    open();
    save();
    expect([backend.writes, tab.shows('Atmosphere, theirsTheirs')()]).toEqual([[], true]);
  });

  it.each([false, true])('keeps both people’s ticks (after leaving: %s)', (leaves) => {
    const { backend, tab, open, save } = brief();
    tab.choose('Soul')();
    tab.choose('Pop')();
    backend.brief = { ...backend.brief, genres: 'Jazz\nPop' };
    if (leaves) open();
    expect(tab.field('Jazz').checked).toBe(leaves);
    save();
    expect(backend.brief.genres).toBe('Jazz\nSoul');
  });
});

describe.each([
  ['a store’s track', heardOn(aPlayer(), aTrack())],
  ['a sample', { player: null, stationCode: 'S1', track: aTrack() }],
])('the comment on %s', (_, subject) => {
  function commenting() {
    const browser = new TestBrowser();
    const { votes } = browser.server;
    const colleagueWrites = (comment) =>
      votes.set('T900', { ...NO_OPINION, vote: 'love', comment });
    const form = editing(null, browser);
    const readVotes = browser.network.call('inZone', () => new Map(votes));
    form.tab.get(OpinionWrites).readSamplesWith(readVotes);
    colleagueWrites('First');
    const open = () => (form.tab.show(<CommentDialog subject={subject} />), browser.settle());
    return { ...form, open, colleagueWrites, held: () => votes.get('T900') };
  }

  it('is read before it is shown', () => {
    const { tab, open } = commenting();
    open();
    expect(tab.field('Comment').value).toBe('First');
  });

  it('keeps a colleague’s newer text when only the reason was changed', () => {
    const { tab, open, save, colleagueWrites, held } = commenting();
    open();
    tab.choose('Fits our brand')();
    colleagueWrites('Newer');
    save();
    expect(held()).toMatchObject({ reasonId: '1', comment: 'Newer' });
  });

  it.each(['Mine', ''])('asks before it replaces one with "%s"', (comment) => {
    const { tab, open, save, colleagueWrites, held } = commenting();
    open();
    tab.choose('Fits our brand')();
    tab.type({ Comment: comment })();
    colleagueWrites('Newer');
    save();
    expect([held().comment, tab.shows('Comment, theirsNewer')()]).toEqual(['Newer', true]);
    tab.press('Keep mine')();
    save();
    expect(held().comment).toBe(comment);
  });

  it('is not saved, and says so, while it cannot be read', () => {
    const { browser, tab, open, save, held } = commenting();
    browser.network.fail('inZone', 'timeout');
    open();
    tab.type({ Comment: 'Mine' })();
    save();
    expect([held().comment, tab.shows('Your comment was not saved')()]).toEqual(['First', true]);
  });
});

it('asks about an alert that another tab saved while its draft was away', () => {
  const { tab, save } = editing(null);
  const alertAfter = (delayMinutes) => ({ ...NEW_ALERT, name: 'All', delayMinutes });
  let settings = { alerts: [alertAfter(15)], mailTo: 'a@example.com', webhookHosts: [] };
  const api = { settings: () => of(settings), save: (next) => of((settings = next)) };
  const link = { afterRefusal: (call$) => call$ };
  tab.container.bind(Alerting).toConstantValue(new Alerting(api, link, tab.get(Toasts)));
  const open = () =>
    tab.show(<AlertDialog name="All" settings={settings} players={[]} onClose={() => {}} />);
  open();
  tab.type({ 'Tell me after': '30' })();
  act(() => void (settings = { ...settings, alerts: [alertAfter(60)] }));
  open();
  save();
  expect([settings.alerts[0].delayMinutes, tab.shows('theirs1 h')()]).toEqual([60, true]);
});
