import { playerKey, type Player } from './player';

const REASONS = ['offline', 'not-in-account', 'wall'] as const;

/** The player that was on screen before the controls came to another. */
export interface LeftPlayer {
  /** Absent in what earlier versions stored. */
  key?: string;
  title: string;
  reason: (typeof REASONS)[number];
}

export function asLeftPlayer(stored: unknown): LeftPlayer | null {
  if (typeof stored === 'string') return { title: stored, reason: 'offline' };
  const { key, title, reason } = Object(stored) as LeftPlayer;
  return typeof title === 'string' && REASONS.includes(reason) ? { key, title, reason } : null;
}

/** Two players can have one title. */
export const isBackOn = ({ key, title }: LeftPlayer, player: Player): boolean =>
  key ? key === playerKey(player) : title === player.title;
