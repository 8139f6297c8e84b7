import { fireEvent, screen, within } from '@testing-library/react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { aSharedGroup, CHAIN, showWithGroups } from '../../testing/groups-app';
import { renderIn } from '../../testing/render';
import { workspaceWith } from '../../testing/test-app';
import { install } from '../../wiring/boot/feature';
import board from '../../wiring/features/board';
import overview from '../../wiring/features/overview';

const SOUTH = aSharedGroup({ id: 'south', name: 'South', players: ['1-3', '1-5'] });
const button = (name) => screen.queryByRole('button', { name });
const press = (name) => fireEvent.click(button(name));
const countText = () => screen.queryByText(/^\d+ (players?|selected.*)$/)?.textContent;
const choose = (value) =>
  fireEvent.change(screen.getByRole('combobox', { name: 'Shared group' }), { target: { value } });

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

describe('the board', () => {
  const show = (search = '?sharedGroup=north', setup = {}) =>
    showWithGroups(board.pages.board, `/players${search}`, {
      groups: [aSharedGroup(), SOUTH],
      ...setup,
    });

  it('counts, exports and changes the group in its address alone', async () => {
    await show();
    expect(screen.getByRole('status', { name: 'Shared group' }).textContent).toMatch(
      'North: 2 stores',
    );
    expect([button('All 3'), button('Offline 1')]).not.toContain(null);
    const saving = vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:file');
    vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();
    press('Export CSV');
    expect((await saving.mock.lastCall[0].text()).match(/^.*?\w+ - \w+/gm)).toHaveLength(3);
    press('Change all shown');
    expect(screen.getByRole('dialog', { name: 'Change 3 players' })).toBeTruthy();
  });

  it('asks for no group until one is wanted, and drops the selection for another', async () => {
    const { settle, network } = await show('');
    expect(network.sent('groups')).toEqual([]);
    fireEvent.click(screen.getByRole('checkbox', { name: 'Select all shown' }));
    press('Filters');
    await settle();
    choose('south');
    await settle();
    expect(countText()).toBe('2 players');
    press('Show all stores');
    expect(countText()).toBe('5 players');
  });

  it('keeps the group when a search that finds nothing is cleared', async () => {
    await show('?SharedGroup=NORTH&q=dover');
    press('Show the whole group');
    expect(countText()).toBe('3 players');
  });

  it('offers no player while the group loads or cannot be read, and recovers', async () => {
    const { network, settle } = await show(undefined, {
      prepare({ network }) {
        network.fail('groups', 'network');
        network.delay('groups', 500);
      },
    });
    expect([countText(), button('Change all shown')]).toEqual([undefined, null]);
    await settle(500);
    expect(screen.getByRole('alert').textContent).toMatch('This shared group could not be loaded');
    expect([countText(), button('Export CSV').disabled]).toEqual([undefined, true]);
    network.heal();
    press('Try again');
    await settle();
    expect(countText()).toBe('3 players');
  });

  it('follows a colleague’s change, an outage and the group’s deletion', async () => {
    const { held, network, settle } = await show();
    held.set('north', aSharedGroup({ players: ['1-3'] }));
    await settle(60_000);
    expect(countText()).toBe('1 player');

    network.fail('groups', 'network');
    await settle(60_000);
    expect(screen.getByText('This group may be out of date')).toBeTruthy();
    expect(countText()).toBe('1 player');

    network.heal();
    held.delete('north');
    await settle(60_000);
    expect(screen.getByRole('alert').textContent).toMatch('It has been deleted');
    expect(button('Change all shown')).toBeNull();
  });

  it('tells of the group’s outages alone, and leaves the others unseen', async () => {
    const { server, settle } = await show();
    [CHAIN[2], CHAIN[4]].forEach((player) => server.update(player, { lastCheckin: null }));
    await settle(600_000);
    expect(screen.getByText('Since you last looked, 1 player went offline.')).toBeTruthy();
    press('Mark as seen');
    expect(button('Mark as seen')).toBeNull();
    press('Show all stores');
    expect(screen.getByText('Since you last looked, 1 player went offline.')).toBeTruthy();
  });
});

describe('the overview', () => {
  it('counts the chosen group, which its address and its links to the board carry', async () => {
    const { settle, address, container } = await showWithGroups(
      overview.pages.overview,
      '/overview',
    );
    expect(screen.getByText('3 of 5 players online')).toBeTruthy();
    choose('north');
    await settle();
    expect(address()).toBe('/overview?sharedGroup=north');
    expect(screen.getByText('2 of 3 players online')).toBeTruthy();
    const outages = within(screen.getByRole('region', { name: 'Outages' }));
    expect(outages.getByRole('link', { name: '1 offline' })).toBeTruthy();
    const paths = [...container.querySelectorAll('a[href^="/players"]')].map(({ href }) => href);
    expect(paths.length).toBeGreaterThan(10);
    expect(paths.filter((path) => !path.includes('sharedGroup=north'))).toEqual([]);
  });

  it('has no figures for a group that has gone', async () => {
    await showWithGroups(overview.pages.overview, '/overview?sharedGroup=gone');
    expect(screen.getByRole('alert').textContent).toMatch('It has been deleted');
    expect(screen.queryByRole('region', { name: 'Volume' })).toBeNull();
    press('Show all stores');
    expect(screen.getByText('3 of 5 players online')).toBeTruthy();
  });
});

describe('without Autopilot', () => {
  function show(page, path) {
    const app = workspaceWith({ players: CHAIN, isAway: true });
    install(app.container, overview);
    renderIn(app, page, path).advance();
  }

  it('has no trace of shared groups', () => {
    show(board.pages.board, '/players');
    ['Filters', 'Groups'].forEach(press);
    expect(document.body.textContent).not.toMatch(/share/i);
  });

  it('shows no player for an address that names one', () => {
    show(board.pages.board, '/players?sharedGroup=north');
    expect(button('Change all shown')).toBeNull();
    press('Show all stores');
    expect(countText()).toBe('5 players');
  });
});
