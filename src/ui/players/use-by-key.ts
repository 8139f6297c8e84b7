import { useMemo } from 'react';
import { playerKey, type Player } from '../../domain/players/player';

export const useByKey = (players: Player[]): ReadonlyMap<string, Player> =>
  useMemo(() => new Map(players.map((player) => [playerKey(player), player])), [players]);
