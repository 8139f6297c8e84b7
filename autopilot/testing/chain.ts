import { rowById } from '../../mock-api/data/rows';
import type { Mail } from '../delivery/mailer';
import { startRig } from './rig';

export const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];
export const openDaily = (start: string, end: string) => [{ days: EVERY_DAY, start, end }];
export const allDay = (sound: object) => [{ ...openDaily('00:00', '00:00')[0], ...sound }];

/** The fleet's first stores, which have one room each. */
export const [ONE, TWO, THREE, FOUR] = ['1-100001', '1-100002', '1-100003', '1-100004'];

/** A rig whose lead has turned Autopilot on for a chain of four stores, called Store 1 to Store 4. */
export async function chainRig(options: Parameters<typeof startRig>[0] = {}) {
  const mails: Mail[] = [];
  const mailer = async (mail: Mail) => String(mails.push(mail));
  const rig = await startRig({ fleetSize: 4, given: { mailer }, ...options });
  const lead = rig.user('fleet');
  for (const [index, player] of [ONE, TWO, THREE, FOUR].entries()) {
    const zone = rowById(rig.world.tables.zones, rig.rowOf(player).zoneId);
    // So that each has a step at every fourth percent.
    rig.rowOf(player).model = null;
    zone.name = player === TWO ? 'Patio' : 'Floor';
    rowById(rig.world.tables.locations, zone.locationId).details.name = `Store ${index + 1}`;
  }
  return {
    ...rig,
    lead,
    /** Those that have gone to this persona's address. */
    mailsTo: (start: string) => mails.filter(({ to }) => to.startsWith(start)),
    /** Nobody has it, as before it opens. */
    takeAway(player: string) {
      rig.rowOf(player).accountId = -1;
    },
    async linkedColleague(players: string[]) {
      const user = rig.colleague(players);
      await user.link();
      return user;
    },
    async soundsAt(time: string | number, players = [ONE, TWO, THREE, FOUR]) {
      await rig.runUntil(time);
      return players.map(rig.sound);
    },
  };
}
