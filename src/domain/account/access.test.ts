import { expect, it } from 'vitest';
import { anOption, aUser } from '../../testing/builders';
import { SECTION_IDS, sectionAt, SECTIONS } from '../shared/sections';
import { mayOpen } from './access';
import { menuFor } from './menu';
import { destinationOf, seesLastFive } from './user';

const loaded = { playersLoaded: true, hasZones: true };
const everything = aUser({
  hasSamples: true,
  hasDocuments: true,
  options: [anOption(27), anOption(28)],
});
const labels = (user, hidden = [], data = loaded) =>
  menuFor(user, hidden, data).flatMap(([, ids]) => ids.map((id) => SECTIONS[id]?.menu ?? id));

it('lists the whole menu in three groups', () => {
  expect(menuFor(everything, [], loaded)).toEqual([
    ['Music', ['home', 'rooms', 'schedules', 'passes', 'whats-on', 'samples']],
    ['Stores', ['overview', 'history', 'players', 'locations']],
    ['Account', ['documents', 'creative', 'payments', 'support']],
  ]);
});

it('keeps the specified entries’ words and order', () => {
  expect(labels(everything, ['rooms', 'schedules', 'passes', 'overview', 'history'])).toEqual([
    'home',
    "What's on",
    'Samples',
    'Connectivity',
    'Locations',
    'Documents',
    'Creative',
    'Update Payments',
    'Support',
  ]);
});

it('leaves out what the user lacks, and a group that is then empty', () => {
  expect(labels(aUser())).not.toContain('Samples');
  expect(menuFor(aUser(), ['support'], loaded).map(([name]) => name)).toEqual(['Music', 'Stores']);
});

it.each([anOption(16), anOption(99, 16)])('reduces the menu in IT mode', (option) => {
  const user = { ...everything, options: [...everything.options, option] };
  expect(labels(user)).toEqual(['Connectivity', 'Support']);
  expect(labels(user, [], { playersLoaded: false, hasZones: false })).toContain('Connectivity');
});

it('opens History and Alerts to an IT-only user, and nothing that steers', () => {
  const user = { ...everything, options: [anOption(16)] };
  const open = (hidden) => SECTION_IDS.filter((id) => mayOpen(id, user, hidden));
  expect(open([])).toEqual(['players', 'support', 'passes', 'history', 'alerts', 'settings']);
  expect(open(['history', 'alerts', 'passes'])).toEqual(['players', 'support', 'settings']);
});

it('waits for data in the menu, but never in a guard', () => {
  const menu = labels(everything, [], { playersLoaded: false, hasZones: false });
  expect(menu).not.toContain('Connectivity');
  expect(menu).not.toContain('Creative');
  expect(menu).toHaveLength(12);
  expect(mayOpen('creative', everything, [])).toBe(true);
});

it('hides and guards a section that the brand or deployment turns off', () => {
  expect(labels(everything, ['whats-on'])).not.toContain("What's on");
  expect(mayOpen('whats-on', everything, ['whats-on'])).toBe(false);
});

it('guards accounting and users by option or type', () => {
  expect(mayOpen('payments', aUser({ options: [anOption(1, 11)] }), [])).toBe(true);
  expect(mayOpen('payments', aUser(), [])).toBe(false);
  expect(mayOpen('users', aUser({ options: [anOption(1, 13)] }), [])).toBe(true);
  expect(mayOpen('users', everything, [])).toBe(false);
});

it('finds the section of an address by its whole first segment', () => {
  expect(sectionAt('/support/faq')).toBe('support');
  expect(sectionAt('/update_payments')).toBe('payments');
  expect(sectionAt('/update_payment')).toBeNull();
  expect(sectionAt('/')).toBeNull();
});

it('shows the last five by option name', () => {
  expect(seesLastFive(aUser({ options: [anOption(1), anOption(2, 2, 'Last 5 Tracks')] }))).toBe(
    true,
  );
  expect(seesLastFive(aUser())).toBe(false);
});

it('puts a forced reset before the chain, and the chain before IT mode', () => {
  const itOnly = { options: [anOption(16)] };
  const chain = { ...itOnly, isChainCustomer: true };
  expect(
    [{ ...chain, mustResetPassword: true }, chain, itOnly, {}].map(aUser).map(destinationOf),
  ).toEqual(['forced-reset', 'franchise', 'board', 'now-playing']);
});
