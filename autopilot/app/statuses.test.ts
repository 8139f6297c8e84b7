import { expect, it } from 'vitest';
import { block, CAFE, scheduled } from '../testing/scheduled';

const MOBILE = '3-110';

it('does not wait for a setting that a player cannot take', async () => {
  const blocks = [block('01:00', '03:00', { mix: 'No such mix', volume: 70 })];
  const { user, runUntil } = await scheduled(blocks, { players: [CAFE, MOBILE] });
  await runUntil('Mon 01:15');
  const { players } = await user.ok(`GET /status?players=${CAFE},${MOBILE}`);
  expect(players.map(({ settings }) => settings)).toMatchObject([
    [{ kind: 'volume', isWaiting: false }],
    [],
  ]);
});
