import { cycle, rowById } from '../data/rows';
import type { Player, Tables, Track } from '../data/tables';

const HISTORY_LENGTH = 5;
/** Shares no factor with a rotation's length, so that stepping by it visits every track. */
const SHUFFLE_STRIDE = 37;

function nextTrack(tables: Tables, player: Player): Track | null {
  const { programme } = player;
  if (programme.kind === 'none') return null;
  const style = programme.kind === 'mix' ? rowById(tables.mixes, programme.mixId).style : null;
  const rotation = style ? tables.tracks.filter((track) => track.style === style) : tables.tracks;
  const stride = programme.kind === 'mix' && !programme.shuffled ? 1 : SHUFFLE_STRIDE;
  const recent = [player.current, ...player.history].map((play) => play?.trackId);

  // Counting by position keeps going even when added tracks spoil the stride.
  for (let offset = ++player.cursor * stride; ; offset++) {
    const track = cycle(rotation, offset);
    if (track.style !== null && !recent.includes(track.id)) return track;
  }
}

export function play(player: Player, track: Track | null, at: number): void {
  if (player.current) player.history = [player.current, ...player.history].slice(0, HISTORY_LENGTH);
  player.current = track && { trackId: track.id, startedAt: Math.floor(at) };
}

export function playNext(tables: Tables, player: Player, at: number): void {
  const { programme } = player;
  if (programme.kind === 'mix' && programme.endsAt !== null && programme.endsAt <= at) {
    player.programme = { kind: 'daily' };
  }
  play(player, nextTrack(tables, player), at);
}

/** Gives a new player a full history that runs up to a track begun at `startedAt`. */
export function startRotation(tables: Tables, player: Player, startedAt: number): void {
  for (let count = 0; count <= HISTORY_LENGTH; count++) playNext(tables, player, startedAt);
  let at = startedAt;
  for (const earlier of player.history) {
    at -= rowById(tables.tracks, earlier.trackId).duration;
    earlier.startedAt = at;
  }
}
