import { describe, expect, it } from 'vitest';
import { explainMaking } from '../../domain/passes/making';
import { aPass, passesWith } from '../../testing/passes-app';
import { SignOutGuard } from '../account/sign-out-guard';
import { Scope } from '../shared/scope';
import { settled } from '../shared/stream';
import { Toasts } from '../shared/toasts';
import { NewCards } from './new-cards';
import { Passes } from './passes';

const BAR = { name: 'Bar', players: ['1-1'], may: ['skip'], expiresAt: null };
/** Each is 39 kB, in 13,000 characters. */
const LARGE = [...Array(30).keys()].map((index) => ({
  ...BAR,
  name: `Store ${index}`,
  may: ['mix'],
  mixes: [...Array(50).keys()].map((mix) => `${mix}${'音'.repeat(253)}`),
}));

function start(setup?) {
  const app = passesWith(setup);
  const [passes, cards] = [app.get(Passes), app.get(NewCards)];
  function outcomeOf(write$) {
    let outcome;
    write$.pipe(settled()).subscribe((result) => (outcome = result));
    app.clock.advance();
    return outcome;
  }
  function make(wanted = [BAR]) {
    const { status, failure } = outcomeOf(passes.make('form', wanted));
    return status === 'ready' ? 'made' : explainMaking(failure).lines[0];
  }
  const tokens = () => cards.state$.value.passes.map(({ token }) => token);
  return { ...app, passes, cards, outcomeOf, make, tokens };
}

describe('making', () => {
  it('gets a new card for a pass whose reply was lost, and leaves its older twin alone', () => {
    const { make, losing, held, tokens, network } = start({ held: [aPass(BAR)] });
    losing.add('add');
    expect(make()).toBe('made');
    expect([held.size, tokens(), network.sent('replace')]).toEqual([
      2,
      ['rtp_secret2'],
      [['new-0']],
    ]);
  });

  it('says that none was made when a lost call did not arrive, and does not repeat it', () => {
    const { make, network } = start();
    network.fail('add', 'timeout');
    expect([make(), network.sent('add').length]).toEqual(['No pass was made', 1]);
  });

  it('makes no second pass when the first arrives after that', () => {
    const { make, network, held } = start();
    network.fail('add', 'timeout', 1);
    make();
    held.set('late', aPass({ ...BAR, id: 'late' }));
    expect([make(), held.size]).toEqual(['made', 1]);
  });

  it('never replaces a colleague’s pass of the same terms', () => {
    const { make, network, held } = start();
    network.fail('add', 'timeout', 1);
    make();
    held.set('hers', aPass({ ...BAR, id: 'hers', madeBy: { name: 'Ann', isCaller: false } }));
    expect([make(), held.size, network.sent('replace')]).toEqual(['made', 2, []]);
  });

  it('owns up while it cannot look, and finishes at the next try', () => {
    const { passes, make, losing, network, held, clock, tokens } = start();
    losing.add('add');
    let failure;
    passes.make('form', [BAR]).subscribe({ error: (error) => (failure = error) });
    network.fail('passes', 'network');
    clock.advance();
    const unknown = 'We cannot tell yet whether the pass was made';
    expect([explainMaking(failure).lines[0], make()]).toEqual([unknown, unknown]);
    network.heal();
    expect([make(), held.size, tokens().length]).toEqual(['made', 1, 1]);
  });

  it('says that it was made when only its card is lacking', () => {
    const { make, losing, held } = start();
    losing.add('add').add('replace');
    expect(make()).toBe('The pass was made, but its card did not arrive');
    expect([make(), held.size]).toEqual(['made', 1]);
  });

  it('makes a second of the same terms when that is asked for', () => {
    const { make, held } = start();
    expect([make(), make(), held.size]).toEqual(['made', 'made', 2]);
  });

  it('keeps each call under 1 MB, and after a refusal makes only the rest', () => {
    const { passes, make, network, held, clock, tokens, cards } = start();
    let failure;
    cards.state$.subscribe(
      ({ passes: some }) => some.length === 24 && network.fail('add', 'refused', 1),
    );
    passes.make('form', LARGE).subscribe({ error: (error) => (failure = error) });
    clock.advance();
    expect(explainMaking(failure).lines[0]).toBe('Only 24 of 30 passes are ready');
    network.heal();
    cards.drop(['new-0', 'new-1']);
    expect([make(LARGE), held.size, tokens().length]).toEqual(['made', 30, 28]);
    expect(network.sent('replace')).toEqual([]);
    for (const [batch] of network.sent('add'))
      expect(Buffer.byteLength(JSON.stringify({ passes: batch }))).toBeLessThan(1_000_000);
  });
});

describe('a new card', () => {
  const guards = ({ page, get }) => [
    page.leavingPrompts > 0,
    get(SignOutGuard).objection$.value !== null,
    get(Toasts).shown$.value.length > 0,
  ];

  it('is guarded until it is saved, and forgotten when its page is left after that', () => {
    const app = start();
    app.make();
    expect(guards(app)).toEqual([true, true, true]);
    const leave = app.cards.show();
    expect(guards(app)).toEqual([true, true, false]);
    app.cards.markSaved(['new-0']);
    expect([guards(app), app.tokens().length]).toEqual([[false, false, false], 1]);
    leave();
    expect(app.tokens()).toEqual([]);
  });

  it('outlasts its page while it is not saved, with a way back', () => {
    const { cards, make, tokens, get } = start();
    const leave = cards.show();
    make();
    leave();
    expect([tokens().length, get(Toasts).shown$.value[0].action.to]).toEqual([1, '/passes/cards']);
  });

  it('is dropped at sign-out, even one that arrives after it', () => {
    const app = start();
    app.make();
    app.get(Scope).end();
    app.make();
    expect([app.tokens(), app.page.leavingPrompts]).toEqual([[], 0]);
  });

  it('gives way to its replacement, and goes when its pass is revoked', () => {
    const { passes, make, outcomeOf, tokens } = start();
    make();
    outcomeOf(passes.replace('new-0'));
    expect(tokens()).toEqual(['rtp_secret2']);
    outcomeOf(passes.revoke(['new-0'], () => {}));
    expect(tokens()).toEqual([]);
  });
});

describe('revoking', () => {
  const revoke = (app, id = 'evening') => app.outcomeOf(app.passes.revoke([id], () => {})).status;

  it('succeeds when its reply is lost, or a colleague was quicker', () => {
    const app = start({ held: [aPass()] });
    app.losing.add('revoke');
    expect([revoke(app), revoke(app)]).toEqual(['ready', 'ready']);
  });

  it('fails when the pass is still listed, or the list cannot be read', () => {
    const app = start({ held: [aPass()] });
    app.network.fail('revoke', 'timeout');
    expect(revoke(app)).toBe('failed');
    app.network.fail('passes', 'network');
    expect(revoke(app)).toBe('failed');
  });
});

it('confirms more than 5,000 in several calls', () => {
  const { passes, outcomeOf, network } = start();
  outcomeOf(passes.confirm([...Array(5001).keys()].map(String)));
  expect(network.sent('confirm').map(([ids]) => ids.length)).toEqual([5000, 1]);
});
