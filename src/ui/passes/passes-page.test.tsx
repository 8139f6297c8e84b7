import { act, fireEvent, screen, within } from '@testing-library/react';
import { Route, Routes } from 'react-router-dom';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { isoOf } from '../../domain/schedules/autopilot';
import { ROUTES } from '../../domain/shared/paths';
import { anOption, aPlayer, aUser, START_S } from '../../testing/builders';
import { CHAIN } from '../../testing/groups-app';
import { aPass, passesWith } from '../../testing/passes-app';
import { renderIn } from '../../testing/render';
import passes from '../../wiring/features/passes';

afterEach(() => vi.restoreAllMocks());

const inDays = (days) => isoOf((START_S + days * 86_400) * 1000);
const NEW = '/passes/new?location=Albany';

function show(path, setup?, prepare?) {
  const app = passesWith(setup);
  prepare?.(app);
  const routes = Object.entries(passes.pages).map(([name, page]) => (
    <Route key={name} path={ROUTES[name].path} element={page} />
  ));
  const view = renderIn(app, <Routes>{routes}</Routes>, path);
  // The link is read first, and then what the page shows.
  const settle = () => [view.advance(), view.advance()];
  settle();
  async function press(name, role = 'button', scope = screen) {
    await act(async () => fireEvent.click(scope.getByRole(role, { name })));
    settle();
  }
  const type = (label, value) =>
    fireEvent.change(screen.getByLabelText(label), { target: { value } });
  return { ...app, ...view, press, type };
}

const row = (name) => screen.getByRole('listitem', { name });
const dialog = () => within(screen.getByRole('dialog'));
const ticks = () =>
  screen.getAllByRole('checkbox').map((box) => {
    const name = box.getAttribute('aria-label') ?? box.closest('label').textContent;
    return box.checked ? `[${name}]` : name;
  });

describe('a new pass', () => {
  it('starts modest, and gives a link and a card that no storage or address holds', async () => {
    const { type, press, network, address, store } = show(NEW);
    expect(ticks().join()).toBe(
      '[Bar],[Patio],[Change the volume],Mute,[Skip],Change the mix,Read, for scripts,[The pass ends by itself]',
    );
    const written = vi.spyOn(store, 'write');
    type('Name', '<b>Late</b>');
    type('Highest volume, %', '70');
    await press('Patio', 'checkbox');
    await press('Make pass');
    expect(network.sent('add')).toMatchObject([
      [[{ name: '<b>Late</b>', players: ['1-1'], volumeRange: { min: 0, max: 70 } }]],
    ]);
    expect(screen.getByLabelText('Link').value).toBe(`${location.origin}/pass#rtp_secret1`);
    expect(row('<b>Late</b>').textContent).toMatch(/<b>Late<\/b>Albany: Bar.*Volume up to 70%Skip/);
    expect(address()).toBe('/passes/cards');
    expect(JSON.stringify(written.mock.calls)).toMatch(/^(?!.*rtp_).*Late/);
  });

  it('asks before Done until the card is printed, and then forgets it', async () => {
    const { type, press, address } = show(NEW);
    type('Name', 'Late');
    await press('Make pass');
    await press('Done');
    await press('Cancel', 'button', dialog());
    fireEvent(window, new Event('afterprint'));
    await press('Done');
    expect([address(), document.body.innerHTML.includes('rtp_')]).toEqual(['/passes', false]);
    expect(screen.queryByText(/not been printed/)).toBeNull();
  });

  it('counts a copy only if it worked', async () => {
    const { type, press, page } = show(NEW);
    type('Name', 'Late');
    await press('Make pass');
    vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValueOnce(new Error('Denied'));
    await press('Copy link');
    expect(page.leavingPrompts).toBe(1);
    await press('Copy link');
    expect([page.leavingPrompts, await navigator.clipboard.readText()]).toEqual([
      0,
      `${location.origin}/pass#rtp_secret1`,
    ]);
  });

  it('shows what staff will see in another tab, so that the card stays', async () => {
    const { type, press } = show(NEW);
    type('Name', 'Floor');
    await press('Make pass');
    expect(screen.getByRole('link', { name: 'See what staff will see' })).toMatchObject({
      href: `${location.origin}/pass#rtp_secret1`,
      target: '_blank',
    });
  });

  it('offers the rooms’ own mixes, and needs one of them and a room', async () => {
    const { type, press, network, server } = show(NEW);
    type('Name', 'Late');
    await press('Change the mix', 'checkbox');
    const [{ name }] = server.mixes;
    await press(name, 'checkbox');
    await press(name, 'checkbox');
    for (const room of ['Bar', 'Patio']) await press(room, 'checkbox');
    await press('Make pass');
    screen.getByText('Tick at least one mix');
    expect(document.activeElement.textContent).toContain('Tick at least one room');
    await press('Bar', 'checkbox');
    await press(name, 'checkbox');
    await press('Make pass');
    expect(network.sent('add')).toMatchObject([[[{ mixes: [name] }]]]);
  });

  it('offers no volume or mute to a user who lacks them', () => {
    show(NEW, { user: aUser({ options: [] }) });
    expect(ticks().slice(2, -1)).toEqual(['[Skip]', 'Change the mix', 'Read, for scripts']);
  });

  it('is a key without a card for an IT-only user', async () => {
    const { type, press } = show(NEW, { user: aUser({ options: [anOption(16, 16)] }) });
    expect(screen.queryByText('One for each store')).toBeNull();
    type('Name', 'Dashboard');
    await press('Make key');
    expect(screen.getByLabelText('Key for scripts').value).toBe('rtp_secret1');
    expect(screen.queryByText(/Print|Scan/)).toBeNull();
  });

  it('asks for the password first where Autopilot is off', async () => {
    const { type, press } = show(NEW, { link: { status: 'off', isProved: false } });
    type('Password', 'secret');
    await press('Turn Autopilot on');
    screen.getByRole('button', { name: 'Make pass' });
  });

  it('keeps what was typed when none was made', async () => {
    const { type, press, network } = show(NEW);
    network.fail('add', 'refused', 1, { serverMessage: 'A user can have at most 5,000 passes.' });
    type('Name', 'Late');
    await press('Make pass');
    expect(screen.getByRole('alert').textContent).toMatch(/^No pass was made.*5,000 passes/);
    expect(screen.getByLabelText('Name').value).toBe('Late');
  });

  it('is made for each store of a group in one call', async () => {
    const { type, press, network } = show('/passes/new?tab=stores');
    screen.getByRole('button', { name: 'Make 4 passes' });
    type('Name', 'Staff');
    type('Stores', 'north');
    await press('Make 2 passes');
    expect(network.sent('add')).toHaveLength(1);
    expect(screen.getAllByRole('img').map((code) => code.getAttribute('aria-label'))).toEqual([
      'QR code for Staff, Albany',
      'QR code for Staff, Boston',
    ]);
    screen.getByRole('button', { name: 'Print 2 cards' });
  });

  it('shows a page of a chain’s cards, and has them all ready to print', async () => {
    const players = [...Array(120).keys()].map((id) =>
      aPlayer({ foreignId: `${id}`, locationId: `${id}`, locationName: `Store ${id}` }),
    );
    const { type, press, container } = show('/passes/new?tab=stores', { players });
    const count = (label) => container.querySelectorAll(`[aria-label="${label}"] > li`).length;
    type('Name', 'Staff');
    await press('Make 120 passes');
    type('Search cards', 'store 119');
    expect([count('Cards'), count('Cards to print')]).toEqual([1, 120]);
    expect(screen.getByText('Print 120 cards').closest('button').disabled).toBe(false);
  });

  it('shows one card’s link of many where the browser will not copy it', async () => {
    const { type, press } = show('/passes/new?tab=stores');
    type('Name', 'Staff');
    await press('Make 4 passes');
    vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValueOnce(new Error('Denied'));
    await press('Copy link', 'button', within(row('Staff, Boston')));
    expect(screen.getByLabelText('Link for Staff, Boston').value).toContain('#rtp_secret2');
  });
});

describe('the list', () => {
  const ANNS = aPass({
    id: 'anns',
    name: 'Mornings',
    players: ['1-3'],
    madeBy: { name: 'Ann', isCaller: false },
    lastUsedAt: isoOf((START_S - 7200) * 1000),
    createdAt: inDays(-200),
    expiresAt: inDays(3),
  });
  const held = [aPass(), ANNS];

  it('says of each what it is, and finds one by its store', () => {
    show('/passes?q=boston', { held });
    expect(row('Mornings').textContent).toMatch(
      /Boston: BarEnds soonVolumeSkipLast used2 h agoEnds.*Made byAnn/,
    );
    screen.getByText('1 of 2 passes');
  });

  it('leads to the page of each pass’s store', () => {
    show('/passes', { held });
    expect(within(row('Mornings')).getByRole('link', { name: 'Boston' }).getAttribute('href')).toBe(
      '/locations/Boston/overview',
    );
  });

  it('exports all that the search finds, and not one page', async () => {
    const many = [...Array(60).keys()].map((id) => aPass({ id: `${id}`, name: `Pass ${id}` }));
    const { press } = show('/passes?q=albany', { held: [...many, ANNS] });
    const saved = vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:passes');
    vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();
    await press('Export CSV');
    expect((await saved.mock.calls[0][0].text()).trim().split('\r\n')).toHaveLength(61);
  });

  it('draws one page of 5,000', () => {
    const many = [...Array(5000).keys()].map((id) => aPass({ id: `${id}`, name: `Pass ${id}` }));
    const { container } = show('/passes', { held: many });
    expect(container.querySelectorAll('[aria-label=Passes] > li')).toHaveLength(48);
  });

  it('has a state for none, for a failure, and for an old list', async () => {
    const { press, network, advance } = show('/passes', { players: CHAIN.slice(0, 1) }, (app) =>
      app.network.fail('passes', 'server', 1),
    );
    await press('Try again');
    screen.getByText('No passes yet');
    expect(screen.queryByText('One for each store')).toBeNull();
    network.fail('passes', 'network');
    advance(60_000);
    screen.getByText('What you see may be out of date');
  });

  it('revokes after asking, and keeps the pass when that fails', async () => {
    const { press, network, messages } = show('/passes', { held });
    network.fail('revoke', 'timeout', 1);
    await press('Revoke', 'button', within(row('Mornings')));
    await press('Revoke pass');
    expect(dialog().getByRole('alert').textContent).toContain('may not have been revoked');
    await press('Revoke pass');
    expect(screen.queryByText('Mornings')).toBeNull();
    expect(messages()).toEqual(['“Mornings” has been revoked']);
  });

  it('revokes all that a search has found, and no other', async () => {
    const third = aPass({ id: 'third', name: 'Weekend' });
    const app = show('/passes?q=albany', { held: [...held, third] });
    await app.press('Revoke these 2 passes');
    await app.press('Revoke 2 passes');
    expect([...app.held.keys()]).toEqual(['anns']);
  });

  it('revokes without turning on a link whose password was refused', async () => {
    const app = show('/passes', { held, link: { status: 'refused' } });
    await app.press('Revoke', 'button', within(row('Mornings')));
    await app.press('Revoke pass');
    expect(app.held.size).toBe(1);
  });

  it('replaces with a new end, and tells of a lost card', async () => {
    const { press, network, losing } = show('/passes', { held });
    losing.add('replace');
    await press('Replace', 'button', within(row('Mornings')));
    dialog().getByText(/becomes yours/);
    await press('Replace card');
    dialog().getByText('The new card did not arrive, and the old one may have stopped');
    await press('Replace card');
    expect(network.sent('replace')[1][1] > inDays(89)).toBe(true);
    expect(screen.getByLabelText('Link').value).toContain('rtp_secret2');
  });

  it('confirms all after a restore, but for a colleague’s that may do more than the user', async () => {
    const suspended = [...held, aPass({ id: 'third', name: 'Weekend' })].map((pass) => ({
      ...pass,
      status: 'suspended',
    }));
    const { press, network } = show('/passes', { held: suspended, user: aUser({ options: [] }) });
    await press('Confirm all');
    await press('Confirm 2 passes');
    expect(network.sent('confirm')).toEqual([[['evening', 'third']]]);
    expect(row('Weekend').textContent).toContain('Active');
    expect(row('Mornings').textContent).toMatch(/Needs confirming.*What it didRevoke$/);
  });
});

describe('what it did', () => {
  const did = (kind, value) => ({ player: '1-2', kind, value, at: inDays(0), source: 'pass' });

  it('is shown a page at a time', async () => {
    const log = [[did('skip', 'Amber')], [did('volume', 40)]];
    const { press } = show('/passes/evening', { held: [aPass()], log });
    expect(screen.getByText('Skipped “Amber”').parentNode.textContent).toContain('Albany - Patio');
    await press('Older');
    screen.getByText('Volume 40%');
  });

  it('says so of a pass that has gone', () => {
    show('/passes/evening');
    screen.getByText('This pass has gone');
  });
});
