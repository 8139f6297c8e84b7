import { invalid } from '../refusal';

/** A body names its players in exactly one way. `mayBeEmpty` is for a plan that keeps its missing ones. */
export function requireOneCoverage(
  { players, group, everyone }: { players: string[]; group?: string; everyone?: true },
  mayBeEmpty = false,
): void {
  const ways = [players.length, group, everyone].filter(Boolean).length;
  if (ways > 1) throw invalid('players', 'Give only one of players, group and everyone.');
  if (!ways && !mayBeEmpty) throw invalid('players', 'players must not be empty.');
}
