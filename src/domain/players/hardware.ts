import type { Player, PlayerRef } from './player';

/** The service's own name for each type, ours for customers, and what it is. */
const TYPES: Record<number, [name: string, label: string, meaning: string]> = {
  1: ['Physical', 'Music box', 'the small device that is wired to your sound system'],
  2: ['Virtual', 'Computer', 'the player’s program, running on a computer of yours'],
  3: ['Mobile', 'Mobile', 'the player on somebody’s phone or tablet'],
  4: ['WSL', 'Web player', 'plays a room’s music in a web browser'],
};

/** For support and for files. */
export const typeName = ({ typeId }: Pick<PlayerRef, 'typeId'>): string =>
  TYPES[typeId]?.[0] ?? `Type ${typeId}`;

export const typeLabel = (player: Pick<PlayerRef, 'typeId'>): string =>
  TYPES[player.typeId]?.[1] ?? typeName(player);

export function typeExplanation(player: PlayerRef): string {
  const [name, label, meaning] = TYPES[player.typeId] ?? [];
  if (!meaning) return typeName(player);
  return `${label}: ${meaning}.${name === label ? '' : ` Support calls it “${name}”.`}`;
}

/** A bare "05/08" reads as a date. */
export const modelLabel = ({ model }: Pick<Player, 'model'>): string => model && `Model ${model}`;
