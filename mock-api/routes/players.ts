import * as v from 'valibot';
import { call } from '../http/call';
import { integer, read } from '../http/form';
import { allOwned, findPlayer, ownedPlayer } from '../http/ownership';
import { ok } from '../http/success';
import { playerDetail } from '../simulator/player-reply';

export const playerCalls = [
  call('GET /v3/player', (visit) => {
    const players = allOwned(visit, visit.world.tables.players);
    return ok({ players: players.map((player) => playerDetail(visit.world, player)) });
  }),

  call('GET /v3/player/first', (visit) => {
    const { playerTypeId, foreignId } = read(visit.query, {
      playerTypeId: v.optional(integer),
      foreignId: v.optional(integer),
    });
    const players = allOwned(visit, visit.world.tables.players);
    const player =
      findPlayer(players, playerTypeId, foreignId) ?? players.find(({ online }) => online);
    return ok({ players: player ? playerDetail(visit.world, player) : [] });
  }),

  call('GET /v3/player/:playerTypeId/:foreignId', (visit) =>
    ok({ players: playerDetail(visit.world, ownedPlayer(visit)) }),
  ),
];
