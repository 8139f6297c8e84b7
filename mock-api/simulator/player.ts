// No timer drives the players. Whoever looks at one first brings it up to the present.
import { rowById } from '../data/rows';
import type { Command, Player, Tables } from '../data/tables';
import { playNext } from './rotation';

const COMMAND_DELAY_S = 1.5;
const CHECKIN_EVERY_S = 60;
/** Enough to refill the history. Replaying more of a long sleep would change nothing on show. */
const LONGEST_REPLAY_S = 2400;

function playUntil(tables: Tables, player: Player, until: number): void {
  while (player.current) {
    const endsAt =
      player.current.startedAt + rowById(tables.tracks, player.current.trackId).duration;
    if (endsAt > until) return;
    playNext(tables, player, Math.max(endsAt, until - LONGEST_REPLAY_S));
  }
}

function obey(tables: Tables, player: Player, command: Command, at: number): void {
  switch (command.kind) {
    case 'volume':
      player.volume = command.percent;
      break;
    case 'mute':
      player.muted = command.muted;
      break;
    case 'skip':
      if (player.current?.trackId === command.trackId) playNext(tables, player, at);
      break;
    case 'switch':
      player.programme = command.programme;
      playNext(tables, player, at);
      break;
  }
}

export function catchUp(tables: Tables, player: Player, now: number): Player {
  if (!player.online) return player;
  for (const { command, dueAt } of player.queue.filter((entry) => entry.dueAt <= now)) {
    playUntil(tables, player, dueAt);
    obey(tables, player, command, dueAt);
  }
  player.queue = player.queue.filter((entry) => entry.dueAt > now);
  playUntil(tables, player, now);
  player.lastCheckin += Math.floor((now - player.lastCheckin) / CHECKIN_EVERY_S) * CHECKIN_EVERY_S;
  return player;
}

/** The server accepts a command whether or not the player will ever act on it. */
export function send(player: Player, command: Command, now: number): void {
  if (!player.online || player.ignoresCommands) return;
  player.queue.push({ command, dueAt: now + COMMAND_DELAY_S });
}
