import { OPTION } from '../../mock-api/data/tables';
import { chainRig, ONE } from './chain';

export const STAFF = { name: 'Evening shift', players: [ONE], may: ['volume', 'skip'] };

/** Those of the fleet's first stores whose players are of the commonest type. */
export const fleetOf = (stores: number): string[] =>
  Array.from({ length: stores }, (_, index) => index + 1)
    .filter((store) => store % 5)
    .map((store) => `1-${100_000 + store}`);

/** A chain whose lead is linked, and whose players Autopilot has seen. */
export async function passRig(options: Parameters<typeof chainRig>[0] = {}) {
  const rig = await chainRig(options);
  await rig.lead.link();
  await rig.runUntil('Mon 00:01');
  return {
    ...rig,
    /** Whoever holds a new pass. */
    async holder(changes: object = {}, maker = rig.lead) {
      const { id, token } = await maker.ok('POST /passes', { ...STAFF, ...changes });
      return { ...rig.as(token as string), id: id as string };
    },
    runFor: (seconds: number) => rig.runUntil(rig.now() + seconds * 1000),
    takeVolumeOption() {
      const account = rig.world.accountByEmail('fleet@example.com');
      if (account) account.optionIds = account.optionIds.filter((id) => id !== OPTION.volume);
    },
  };
}
