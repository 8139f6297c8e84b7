import { fireEvent, screen } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { timeLabel } from '../../domain/shared/duration';
import { START_S } from '../../testing/builders';
import { aPassReply, aPassRoom, closeAs, inSeconds, passPageWith } from '../../testing/pass-app';
import { renderIn } from '../../testing/render';
import { PassPage } from './pass-page';

const press = (name) => fireEvent.click(screen.getByRole('button', { name }));
const text = () => document.body.textContent;
const buttons = () =>
  screen.queryAllByRole('button').map((button) => button.ariaLabel ?? button.textContent);
const timeIn = (seconds) => timeLabel((START_S + seconds) * 1000, START_S * 1000);

function show(room = {}, setup = {}) {
  const app = passPageWith({ rooms: [aPassRoom(room)], ...setup });
  return { ...app, ...renderIn(app, <PassPage />) };
}

it.each([
  [
    ['volume', 'skip'],
    ['Skip', 'Volume down', 'Volume up'],
  ],
  [['mute'], ['Mute']],
  [['mix', 'read'], ['Change mix']],
  [['read'], []],
])('shows the track, and for %j only %j', (may, names) => {
  show({ may });
  expect(screen.getByRole('region', { name: 'Now playing' }).textContent).toContain(
    'Paper Lanterns',
  );
  expect(buttons()).toEqual(names);
  expect(text().includes('To change it, ask your manager')).toBe(!names.length);
  expect(screen.queryAllByRole('link')).toEqual([]);
});

it('stops the slider at each end of the range, and says whose it is', () => {
  const { advance, commands } = show({ range: { min: 30, max: 70 } });
  const slide = (value) => fireEvent.change(screen.getByRole('slider'), { target: { value } });
  slide(1);
  expect(text()).toContain('Your manager allows no less than 30%');
  slide(25);
  expect(text()).toContain('Your manager allows up to 70%');
  advance(600);
  expect(commands()).toEqual([{ kind: 'volume', percent: 68 }]);
});

it('gives Autopilot’s reason for a refused command, and puts the slider back', () => {
  const { advance, network } = show();
  network.fail('send', 'refused', 1, { status: 429, serverMessage: 'Wait a minute.' });
  press('Volume up');
  advance(600);
  expect(text()).toContain('Wait a minute.');
  expect(screen.getByRole('slider').getAttribute('aria-valuetext')).toBe('40%');
});

it('counts the last skips, and offers none after them', () => {
  const { advance, report } = show({ skipsLeft: 4 });
  expect(text()).not.toContain('left this hour');
  press('Skip');
  report({ skipsLeft: 3 });
  advance();
  expect(text()).toMatch(/Track skipped.*3 skips left this hour/);
  report({ skipsLeft: 0 });
  advance(5000);
  expect(text()).toContain('No skips left this hour');
  expect(buttons()).not.toContain('Skip');
});

describe('a mute', () => {
  it('takes one tap, shows its end, and can be made longer or ended', () => {
    const { advance, report, commands, messages } = show();
    press('Mute');
    report({ mutedUntil: inSeconds(900) });
    advance();
    expect([text().includes(`Mute ends about ${timeIn(900)}`), messages()]).toEqual([true, []]);
    report({ muted: true });
    advance(5000);
    expect(messages()).toEqual(['Volume muted']);
    press('Mute for 1 hour');
    press('Mute for 1 hour');
    advance();
    press('Unmute');
    expect(commands()).toEqual([
      { kind: 'mute', muted: true },
      { kind: 'mute', muted: true, minutes: 60 },
      { kind: 'mute', muted: false },
    ]);
  });

  it('from another phone can be ended before the player reports it, and is forgotten at its end', () => {
    const { advance, report } = show({ mutedUntil: inSeconds(900) });
    expect(buttons()).toContain('Unmute');
    report({ mutedUntil: null });
    advance(5000);
    expect(buttons()).toContain('Mute');
  });

  it('of a manager’s cannot be ended', () => {
    show({ muted: true, may: ['volume', 'mute'] });
    expect(text()).toMatch(/This player is muted.*ask your manager/);
    expect(buttons()).toEqual([]);
  });
});

describe('a mix', () => {
  const ON_JAZZ = { mix: 'Jazz', mixUntil: inSeconds(3600) };

  it('plays for the chosen time, and is awaited until the player reports it', async () => {
    const { advance, report, commands, messages } = show({ mix: 'Brunch' });
    press('Change mix');
    fireEvent.click(await screen.findByRole('button', { name: 'Jazz' }));
    fireEvent.click(screen.getByRole('radio', { name: '2 hours' }));
    press('Play');
    advance(20_000);
    expect(commands()).toMatchObject([{ playback: { name: 'Jazz', durationS: 7200 } }]);
    expect(text()).toContain('Please wait while we load Jazz');
    report({ ...ON_JAZZ, mix: 'JAZZ', track: { ...aPassRoom().track, id: '901' } });
    advance(70_000);
    expect([screen.queryByRole('dialog'), messages()]).toEqual([null, []]);
    expect(text()).toContain(`Ends about ${timeIn(3600)}`);
  });

  it('is chosen from the pass’s own, with no way to the daily playlists', async () => {
    show({ mix: 'Brunch' });
    press('Change mix');
    await screen.findByRole('button', { name: 'Jazz' });
    expect(text()).not.toContain('Return to your daily mix');
  });

  it('is ended once, and is pending until the player has left it', () => {
    const { advance, report, network, messages } = show(ON_JAZZ);
    press('End mix');
    report({ mixUntil: null });
    advance(20_000);
    expect(text()).toContain('Ending the mix…');
    press('End mix');
    report({ mix: 'Brunch' });
    advance(5000);
    expect(buttons().join()).not.toContain('End');
    advance(60_000);
    expect([network.sent('endMix').length, messages()]).toEqual([1, []]);
  });

  it('says when its end is refused, or the player stays on it', () => {
    const { advance, network, messages } = show(ON_JAZZ);
    network.fail('endMix', 'network', 1);
    press('End mix');
    advance();
    press('End mix');
    advance(60_000);
    expect(messages()).toEqual(['The mix was not ended', 'Jazz may still be playing']);
  });
});

describe('several rooms', () => {
  it('of one store are a tap apart, with their names as text', () => {
    const patio = aPassRoom({ player: '1-2', name: '<b>Patio</b>', volume: 60 });
    show({}, { rooms: [aPassRoom(), patio] });
    press('<b>Patio</b>');
    expect(screen.getByRole('heading', { level: 1 }).textContent).toBe('<b>Patio</b>');
    expect(screen.getByRole('slider').getAttribute('aria-valuetext')).toBe('60%');
  });

  it('of different stores are in a list that names them', () => {
    show({}, { rooms: [aPassRoom(), aPassRoom({ player: '1-2', store: 'Old Town' })] });
    expect(screen.getByRole('group', { name: 'Old Town' }).textContent).toBe('Bar');
    fireEvent.change(screen.getByRole('combobox', { name: 'Player' }), {
      target: { value: '1-2' },
    });
    expect(text()).toContain('Old Town · Evening shift');
  });
});

describe('what has happened, and whom to ask', () => {
  const closed = (why) => ({ prepare: (network) => closeAs(network, why) });
  const failing = (...fault) => ({ prepare: (network) => network.fail('read', ...fault) });

  it.each([
    ['This pass is not known', closed('unknown')],
    ['This pass has ended', closed('ended')],
    ['This pass has been revoked', closed('revoked')],
    ['This pass has been replaced', closed('replaced')],
    ['This pass is on hold', closed('suspended')],
    ['This pass has stopped', closed('stopped')],
    ['Scan the card to start', { fragment: '' }],
    ['Passes do not work here', { config: { autopilotUrl: undefined } }],
    ['This pass has no rooms left', { rooms: [] }],
    ['player is offline', { rooms: [aPassRoom({ state: 'offline' })] }],
    ['player is shut down', { rooms: [aPassRoom({ state: 'shut-down' })] }],
    ['still being set up', { rooms: [aPassRoom({ state: 'pending' })] }],
    ['No connection', failing('network')],
    ['It is busy.', failing('refused', 1, { status: 503, serverMessage: 'It is busy.' })],
  ])('%s', (words, setup) => {
    show({}, setup);
    expect(screen.getByRole('alert').textContent).toContain(words);
    expect(screen.getByRole('alert').textContent).toContain('your manager');
    expect(screen.queryByRole('slider')).toBeNull();
  });

  it('a lost connection keeps the room, says how old it is, and heals', () => {
    const { advance, network, report } = show();
    network.fail('read', 'network');
    advance(125_000);
    expect(text()).toMatch(/Last updated 2 min ago.*No connection.*your manager.*Paper Lanterns/);
    network.heal();
    report({});
    advance(5000);
    expect(text()).not.toMatch(/Last updated|No connection/);
  });

  it('a busy music service', () => {
    show({}, { problem: 'The music service is busy.' });
    expect(text()).toMatch(/out of date.*The music service is busy.*your manager/);
  });

  it('an end that is near', () => {
    show({}, { pass: { ...aPassReply().pass, expiresAt: inSeconds(7200) } });
    expect(text()).toContain(`This pass ends ${timeIn(7200)}`);
  });
});
