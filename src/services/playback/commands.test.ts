import { expect, it } from 'vitest';
import { aPlayer } from '../../testing/builders';
import { workspaceWith } from '../../testing/test-app';
import { Fleet } from '../players/fleet';
import { Commands } from './commands';
import { Volume } from './volume';

/** Sends 60, then 80, to one player. Each answer is `[delay, is refused]`. */
function overlap(...answers) {
  const { get, network, clock } = workspaceWith();
  const heard = [];
  get(Commands).outcomes$.subscribe((outcomes) =>
    outcomes.forEach(({ pending, result }) => heard.push(`${pending.command.percent} ${result}`)),
  );
  answers.forEach(([delayMs, isRefused], index) => {
    const percent = [60, 80][index];
    network.delay('send', delayMs);
    network.fail('send', 'server', Number(isRefused));
    get(Commands)
      .send(aPlayer(), { kind: 'volume', percent })
      .subscribe({ next: () => heard.push(`${percent} accepted`), error: () => {} });
  });
  clock.advance(3000);
  return [get(Volume).state$.value.percent, heard];
}

it.each([
  [[1000, true], [2000, true], 40, []],
  [[2000, true], [1000, true], 40, []],
  [[1000, false], [2000, true], 60, ['60 accepted']],
  [[2000, false], [1000, true], 60, ['60 accepted']],
  [[1000, true], [2000, false], 80, ['80 accepted']],
  [[1000, false], [2000, false], 80, ['60 accepted', '80 accepted', '60 replaced']],
  [[2000, false], [1000, false], 80, ['80 accepted', '60 accepted', '60 replaced']],
])('follows the last accepted of two commands, answered %j and %j', (first, second, ...result) => {
  expect(overlap(first, second)).toEqual(result);
});

it('does not take a list from before a mute for word of the unmute', () => {
  const { get, network, clock, server, messages } = workspaceWith();
  network.delay('all', 10_000);
  get(Fleet).reload();
  get(Volume).toggleMute();
  server.update(aPlayer(), { muted: true });
  clock.advance(3000);
  get(Volume).toggleMute();
  clock.advance(10_000);
  expect(messages()).toEqual(['Volume muted']);
  expect(get(Fleet).state$.value.players[0].muted).toBe(true);
});
