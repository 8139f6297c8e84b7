import { describe, expect, it } from 'vitest';
import { DEMO_PASSWORD } from '../../mock-api/personas';
import { stopIn, stopUrlOf } from '../delivery/stop-link';
import { block, CAFE, DAILY_AT_40, scheduled } from '../testing/scheduled';
import { Vault } from '../vault';
import { forgetLostPasswords, resealPasswords } from './stored-passwords';

const [OLD, NEW] = ['a secret for tests alone', 'the secret that follows it'];
const [rotating, rotated] = [new Vault(NEW, [OLD]), new Vault(NEW)];

async function muted() {
  const rig = await scheduled([block('01:00', '05:00', { muted: true })]);
  await rig.soundAt('Mon 02:00');
  return rig;
}

describe('a lost secret', () => {
  it('costs the password alone, and its user is told once, with the room that is left', async () => {
    const rig = await muted();
    const steps = await rig.log();
    await rig.restartAt('Mon 02:10', { vault: rotated });
    expect([
      await forgetLostPasswords(rig.context()),
      await forgetLostPasswords(rig.context()),
    ]).toEqual([1, 0]);
    await rig.runUntil('Mon 02:11');

    expect(await rig.storage.links.all()).toMatchObject([{ sealedPassword: '' }]);
    expect(await rig.user.ok('GET /link')).toMatchObject({
      status: 'refused',
      problem: expect.stringContaining('lost the key'),
      leftRooms: [{ player: CAFE }],
    });
    expect(rig.mails).toMatchObject([
      { text: expect.stringMatching(/lost the key[^]*is still muted/) },
    ]);
    expect(rig.mails[0].subject).toContain('it needs your password again');
    expect(await rig.log()).toEqual(expect.arrayContaining(steps));

    expect(await rig.user.link()).toMatchObject({ status: 'on', problem: null });
    expect((await rig.soundAt('Mon 02:20')).muted).toBe(true);
    expect(await rig.soundAt('Mon 05:02')).toEqual(DAILY_AT_40);
  });

  it('spares a password that the secret opens, and ends a link that was closing', async () => {
    const rig = await muted();
    await rig.user.ok('DELETE /link');
    await rig.restartAt('Mon 02:00', { vault: rotated });
    await rig.signIn('fleet').link();
    expect(await forgetLostPasswords(rig.context())).toBe(1);
    expect((await rig.storage.links.all()).map((link) => rotated.open(link))).toEqual([
      DEMO_PASSWORD,
    ]);
    await rig.runUntil('Mon 02:01');
    expect(rig.mails).toMatchObject([{ subject: expect.stringContaining('had to leave 1 room') }]);
  });

  it('is not blamed for a later refusal', async () => {
    const rig = await muted();
    await rig.restartAt('Mon 02:10', { vault: rotated });
    await forgetLostPasswords(rig.context());
    await rig.user.link();
    rig.world.accountByEmail('manager@example.com').password = 'Changed-1!';
    await rig.runUntil('Mon 02:20');
    expect((await rig.user.ok('GET /link')).problem).toMatch(/^The music service refused/);
  });
});

describe('a new secret', () => {
  it('takes the passwords over, once, and nobody notices', async () => {
    const rig = await muted();
    const [before] = await rig.storage.links.all();
    await rig.restartAt('Mon 02:10', { vault: rotating });
    expect(await forgetLostPasswords(rig.context())).toBe(0);
    expect([await resealPasswords(rig.context()), await resealPasswords(rig.context())]).toEqual([
      1, 0,
    ]);
    const [after] = await rig.storage.links.all();
    expect(after).toEqual({ ...before, sealedPassword: expect.any(String) });
    expect(new Vault(OLD).open(after)).toBeNull();

    await rig.restartAt('Mon 02:20', { vault: rotated });
    expect([await rig.soundAt('Mon 05:02'), rig.mails]).toEqual([DAILY_AT_40, []]);
  });

  it('leaves a password that neither secret opens as it is', async () => {
    const rig = await muted();
    const before = await rig.storage.links.all();
    expect(await resealPasswords({ ...rig.context(), vault: new Vault(NEW, ['wrong']) })).toBe(0);
    expect(await rig.storage.links.all()).toEqual(before);
  });

  it('honours the stop links of earlier mails while the old one is kept', () => {
    const [config, vaults] = [{}, [new Vault(OLD), rotating, rotated]];
    const honoured = (signer) => {
      const url = new URL(stopUrlOf({ config, vault: signer }, 'http://portal', '7', 'report'));
      return vaults.map((vault) => !!stopIn({ vault }, Object.fromEntries(url.searchParams)));
    };
    expect(vaults.slice(0, 2).map(honoured)).toEqual([
      [true, true, false],
      [false, true, true],
    ]);
  });
});
