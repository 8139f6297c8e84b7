import type { LoggedStep } from '../../src/contract/autopilot/players';
import type { Block, Sound } from '../../src/domain/schedules/plan';
import type { Mail } from '../delivery/mailer';
import { startRig } from './rig';

export const CAFE = '2-103';
export const DAILY_AT_40 = { mix: 'Daily Playlists', volume: 40, muted: false };
export const block = (start: string, end: string, sound: Sound, days = [1]): Block => ({
  days,
  start,
  end,
  ...sound,
});

type Options = Parameters<typeof startRig>[0] & {
  players?: string[];
  persona?: 'manager' | 'fleet';
};

/** A rig whose user has turned Autopilot on, and saved a schedule of these blocks. */
export async function scheduled(
  blocks: Block[],
  { players = [CAFE], persona = 'manager', ...options }: Options = {},
) {
  const mails: Mail[] = [];
  const mailer = async (mail: Mail) => String(mails.push(mail));
  const rig = await startRig({ given: { mailer }, ...options });
  const user = rig.user(persona);
  await user.link();
  const plan = await user.ok('POST /schedules', { name: 'Week', players, blocks });
  return {
    ...rig,
    signIn: rig.user,
    user,
    plan,
    mails,
    async soundAt(time: string | number, player = players[0] ?? CAFE) {
      await rig.runUntil(time);
      return rig.sound(player);
    },
    /** Oldest first. */
    log: async () =>
      ((await user.ok('GET /steps')).steps as LoggedStep[])
        .reverse()
        .map(({ kind, value, status, reason }) =>
          [kind, value, status, reason].filter((part) => part !== null).join(' '),
        ),
    sent: (field: string) =>
      rig.commands().flatMap((command) => (command as Record<string, unknown>)[field] ?? []),
  };
}
