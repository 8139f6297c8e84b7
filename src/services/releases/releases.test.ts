import { describe, expect, it } from 'vitest';
import { FakePage, MemoryStore } from '../../testing/fake-browser';
import { FakeClock } from '../../testing/fake-clock';
import { FakeNetwork } from '../../testing/fake-network';
import { Releases } from './releases';

/** A tab that has just loaded. Give a second one the same store and clock, and it is a reload. */
function load(
  version = '1.0',
  { tab, clock } = { tab: new MemoryStore(), clock: new FakeClock() },
) {
  const network = new FakeNetwork(clock);
  const page = new FakePage();
  const host = { version };
  const feed = { version: network.call('version', () => host.version) };
  const releases = new Releases(feed, tab, page, clock);
  releases.watch();
  clock.advance();
  function publish(next) {
    host.version = next;
    clock.advance(600_000);
  }
  const state = () => releases.update$.value;
  return { releases, network, page, host, tab, clock, publish, state };
}

function withoutStorage() {
  const tab = new MemoryStore();
  tab.write = () => false;
  return { tab, clock: new FakeClock() };
}

describe('the version check', () => {
  it('runs at the start and every 600 s', () => {
    const { clock, network } = load();
    clock.advance(599_999);
    expect(network.sent('version')).toHaveLength(1);
    clock.advance(1);
    expect(network.sent('version')).toHaveLength(2);
  });

  it('also runs when the user comes back', () => {
    const { host, page, clock, state } = load();
    host.version = '1.1';
    page.resume();
    clock.advance();
    expect(state()).toBe('reloading');
  });

  it('gives notice, and reloads 10 s later, once', () => {
    const { publish, state, clock, page } = load();
    publish('1.1');
    clock.advance(9999);
    expect([state(), page.reloads]).toEqual(['reloading', 0]);
    clock.advance(1);
    expect(page.reloads).toBe(1);
    publish('1.2');
    expect(page.reloads).toBe(1);
  });

  it.each(['1.0', '', '12', '<!doctype html>'])('takes "%s" for no news', (text) => {
    const { publish, state } = load();
    publish(text);
    expect(state()).toBe('current');
  });

  it('compares with the first real version, and outlives failed checks', () => {
    const { publish, state, network } = load('<html>');
    publish('1.0');
    network.fail('version', 'network', 1);
    publish('1.1');
    expect(state()).toBe('current');
    publish('1.1');
    expect(state()).toBe('reloading');
  });
});

describe('the reload', () => {
  it('waits for every hold, then gives the whole 10 s', () => {
    const { releases, publish, state, clock, page } = load();
    const [endPayment, endTyping] = [releases.hold(), releases.hold()];
    publish('1.1');
    endPayment();
    endPayment();
    clock.advance(3_600_000);
    expect([state(), page.reloads]).toEqual(['waiting', 0]);
    endTyping();
    clock.advance(9999);
    expect([state(), page.reloads]).toEqual(['reloading', 0]);
    clock.advance(1);
    expect(page.reloads).toBe(1);
  });

  it('is called off by typing in its last moment', () => {
    const { releases, publish, state, clock, page } = load();
    publish('1.1');
    clock.advance(9999);
    releases.hold();
    clock.advance(60_000);
    expect([state(), page.reloads]).toEqual(['waiting', 0]);
  });

  it('waits for the network, as it would end on the browser’s error page', () => {
    const { publish, state, clock, page } = load();
    publish('1.1');
    page.connected = false;
    clock.advance(60_000);
    expect([state(), page.reloads]).toEqual(['current', 0]);
    page.connected = true;
    page.resume();
    clock.advance(10_000);
    expect(page.reloads).toBe(1);
  });

  it('happens at most once per version when two servers disagree', () => {
    let app = load('one');
    const reloadedFor = [];
    for (let check = 0; check < 12; check++) {
      const version = check % 2 ? 'one' : 'two';
      app.publish(version);
      app.clock.advance(10_000);
      if (!app.page.reloads) continue;
      reloadedFor.push(version);
      app = load(version, app);
    }
    expect(reloadedFor).toEqual(['two', 'one']);
  });

  it('follows a release that is rolled back', () => {
    const before = load('1.0');
    before.publish('1.1');
    const { publish, state } = load('1.1', before);
    publish('1.0');
    expect(state()).toBe('reloading');
  });

  it('is left to the user where a loop cannot be ruled out, and not offered in mid-payment', () => {
    const { releases, publish, state, clock, page } = load('1.0', withoutStorage());
    publish('1.1');
    clock.advance(60_000);
    expect([state(), page.reloads]).toEqual(['manual', 0]);
    releases.hold();
    expect(state()).toBe('current');
  });
});

describe('a missing chunk', () => {
  it('reloads once, however many chunks report it', () => {
    const { releases, page } = load();
    const answers = [releases.recoverFromMissingChunk(), releases.recoverFromMissingChunk()];
    expect([answers, page.reloads]).toEqual([[true, true], 1]);
  });

  it.each([
    [120_000, false],
    [359_999, false],
    [360_000, true],
  ])('%s ms after such a reload, reloads again: %s', (ms, reloads) => {
    const before = load();
    before.releases.recoverFromMissingChunk();
    const { releases, clock, page } = load('1.0', before);
    clock.advance(ms);
    expect([releases.recoverFromMissingChunk(), page.reloads]).toEqual([reloads, Number(reloads)]);
  });

  it('does not reload over unsaved input, offline, or without storage', () => {
    const apps = [load(), load(), load('1.0', withoutStorage())];
    apps[0].releases.hold();
    apps[1].page.connected = false;
    expect(
      apps.filter(({ releases, page }) => releases.recoverFromMissingChunk() || page.reloads),
    ).toEqual([]);
  });
});

it('does not reload for a new version while the web host is down', () => {
  const { publish, network, clock, page } = load();
  publish('2.0');
  network.fail('version', 'network', 2);
  clock.advance(20_000);
  expect(page.reloads).toBe(0);
  clock.advance(120_000);
  expect(page.reloads).toBe(1);
});
