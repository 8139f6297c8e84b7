import { act, fireEvent, screen, within } from '@testing-library/react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { Bulk } from '../../services/board/bulk';
import { SavedItems } from '../../services/board/saved-items';
import { Releases } from '../../services/releases/releases';
import { Scope } from '../../services/shared/scope';
import { aMix, anOption, aPlayer, aUser } from '../../testing/builders';
import { renderIn } from '../../testing/render';
import { workspaceWith } from '../../testing/test-app';
import { install } from '../../wiring/boot/feature';
import board from '../../wiring/features/board';

const PLAYERS = [
  aPlayer({ foreignId: '1' }),
  aPlayer({ foreignId: '2' }),
  aPlayer({ foreignId: '3', lastCheckin: null }),
];
const button = (name) => screen.getByRole('button', { name });
const press = (name) => fireEvent.click(button(name));
const selectAll = () => fireEvent.click(screen.getByRole('checkbox', { name: 'Select all shown' }));
const countText = () => screen.getByText(/^\d+ (players?|selected.*)$/).textContent;

beforeEach(() => {
  vi.stubGlobal(
    'ResizeObserver',
    class {
      observe = vi.fn();
      unobserve = vi.fn();
      disconnect = vi.fn();
    },
  );
});

function show(path = '/players', players = PLAYERS, setup = {}) {
  const app = workspaceWith({ players, isAway: true, ...setup });
  install(app.container, board);
  const view = renderIn(app, board.pages.board, path);
  view.advance();
  return {
    ...app,
    ...view,
    apply(title, action) {
      act(() => app.get(Bulk).apply(title, action, players));
      view.advance(100);
    },
    report(changes, those = players) {
      those.forEach((player) => app.server.update(player, changes));
      view.advance(30_000);
    },
  };
}

describe('a change’s label', () => {
  function undone(prepare = () => {}) {
    const app = show();
    app.apply('Quiet', { kind: 'volume', percent: 20 });
    app.report({ volume: 20 });
    prepare(app);
    press('Recent changes');
    press(/^Quiet/);
    press('Undo');
    app.advance(100);
    press('Done');
    press('Recent changes');
    return app;
  }
  const label = () =>
    button(/^Quiet/)
      .textContent.split(' · ')
      .at(-1);

  it('is "Undone" only once every player has reported its earlier setting', () => {
    const { report } = undone();
    expect(label()).toBe('Undo in progress');
    report({ volume: 40 });
    expect(label()).toBe('Undone');
    press(/^Quiet/);
    expect(screen.queryByRole('button', { name: /^(Undo|Try the left out again)$/ })).toBeNull();
  });

  it('counts the players that did not come back', () => {
    const { report, advance } = undone();
    report({ volume: 40 }, [PLAYERS[0]]);
    advance(700_000);
    expect(label()).toBe('Store 2 did not confirm the undo');
  });

  it('keeps its Undo when that sent nothing', () => {
    undone(({ apply, report }) => {
      apply('Loud', { kind: 'volume', percent: 92 });
      report({ volume: 92 });
    });
    expect(label()).toBe('Undo did not restore Store 1 and Store 2');
    press(/^Quiet/);
    expect(button('Undo').disabled).toBe(false);
  });
});

describe('a store', () => {
  const addresses = (scope = screen) =>
    scope.queryAllByRole('link').map((link) => `${link.textContent} ${link.getAttribute('href')}`);

  it('leads to its page from its row, with or without a number', () => {
    show('/players', [
      aPlayer({ locationId: '7' }),
      aPlayer({ foreignId: '2', locationId: '8', storeNumber: '' }),
      aPlayer({ foreignId: '3', locationId: null }),
    ]);
    expect(addresses()).toEqual(['0042 /locations/7/overview', 'Page /locations/8/overview']);
  });

  it('is plain text for a user who has no store pages', () => {
    show('/players', [aPlayer({ storeNumber: '' }), aPlayer({ foreignId: '2' })], {
      user: aUser({ options: [anOption(16)] }),
    });
    expect([
      addresses().filter((link) => link.includes('/locations')),
      screen.queryByText('Page'),
    ]).toEqual([[], null]);
  });

  it('leads to its page from a player’s details', () => {
    show('/players', [
      aPlayer({ locationId: '7', locationName: 'Quay', title: 'Quay Bar', lastCheckin: null }),
    ]);
    press(/^Quay.*Bar/);
    expect(addresses(within(screen.getByRole('dialog')))).toContain('Quay /locations/7/overview');
  });
});

describe('a mix that was started elsewhere', () => {
  const players = [aPlayer({ mixId: '32', mixName: 'Brunch' })];
  const WARNING = /does not know for how long “Brunch” was set.*play through once/;

  it('is said to come back once through, before the change and before its undo', () => {
    const { server, network, advance, report } = show('/players', players);
    server.mixes = [aMix({ id: '32', name: 'Brunch' })];
    press('Change all shown');
    advance();
    fireEvent.change(screen.getByLabelText('Action'), { target: { value: 'daily' } });
    expect(screen.getByRole('dialog').textContent).toMatch(WARNING);
    press('Apply to 1 player');
    advance(100);
    report({ mixId: null, mixName: '' });
    press('Undo');
    advance(100);
    expect(screen.getByRole('dialog', { name: 'Undo this change?' }).textContent).toMatch(WARNING);
    expect(network.sent('send')).toHaveLength(1);
    press('Yes, undo it');
    advance(100);
    expect(network.sent('send')[1][1].playback).toMatchObject({ mixId: '32', durationS: 9000 });
  });
});

describe('while the players are being checked', () => {
  function checking() {
    const app = show();
    press('Change all shown');
    app.advance();
    app.network.delay('all', 5000);
    press('Apply to 2 players');
    app.advance(1000);
    return app;
  }

  it.each([
    ['closing the dialog', () => press('Close')],
    ['leaving the page', ({ unmount }) => unmount()],
  ])('%s sends nothing, and says so', (_, leave) => {
    const app = checking();
    leave(app);
    app.advance(10_000);
    expect([app.network.sent('send'), app.messages()]).toEqual([[], ['Nothing was sent']]);
  });

  it('is the last moment for that: a change that has begun goes on', () => {
    const { advance, network, messages } = checking();
    network.delay('send', 1000);
    advance(4000);
    press('Close');
    advance(2000);
    expect([network.sent('send').length, messages()]).toEqual([2, []]);
  });
});

describe('the selection', () => {
  function withGroup() {
    const app = show('/players?state=online');
    act(() => {
      const group = { kind: 'group', name: 'North', players: ['1-3'] };
      app.get(SavedItems).save(group).subscribe();
    });
    selectAll();
    expect(countText()).toBe('2 selected');
    return app;
  }

  it('is dropped when a saved group is opened', () => {
    withGroup();
    press('Groups');
    fireEvent.click(screen.getByRole('link', { name: 'North' }));
    expect(countText()).toBe('1 player');
  });

  it('is dropped when a group is chosen among the filters', () => {
    withGroup();
    press(/^All/);
    expect(countText()).toBe('2 selected');
    press('Filters');
    fireEvent.change(screen.getByLabelText('Group'), { target: { value: 'North' } });
    expect(countText()).toBe('1 player');
  });

  it('holds back the self-update for as long as it lasts', () => {
    const { get } = show();
    const release = vi.fn();
    const hold = vi.spyOn(get(Releases), 'hold').mockReturnValue(release);
    selectAll();
    expect([hold.mock.calls.length, release.mock.calls.length]).toEqual([1, 0]);
    press('Clear');
    expect([hold.mock.calls.length, release.mock.calls.length]).toEqual([1, 1]);
  });
});

it('shows no player for a state that means nothing, until that filter is removed', () => {
  show('/players?state=Ofline');
  fireEvent.change(screen.getByRole('searchbox'), { target: { value: 'store' } });
  expect([countText(), button('Change all shown').disabled]).toEqual(['0 players', true]);
  press('Remove filter State: ofline');
  expect(countText()).toBe('3 players');
});

describe('the links to History and Settings', () => {
  const user = aUser({ options: [anOption(16)] });
  const config = { autopilotUrl: '/autopilot' };

  it.each([
    ['an IT-only user', { user, config }, ['/history', '/settings']],
    [
      'a brand without History',
      { user, config: { ...config, hiddenSections: ['history'] } },
      ['/settings'],
    ],
    ['a portal without Autopilot', { user }, ['/settings']],
    ['a user who has them in the menu', { config }, []],
  ])('fit %s', async (_, setup, paths) => {
    const { get, unmount } = show('/players', PLAYERS, setup);
    const links = screen.queryAllByRole('link', { name: /^(History|Settings)$/ });
    expect(links.map((link) => link.getAttribute('href'))).toEqual(paths);
    // Before Autopilot's code arrives, and starts to call it.
    unmount();
    get(Scope).end();
    await vi.dynamicImportSettled();
  });
});
