import * as v from 'valibot';
import { customListIdOf, rowById } from '../data/rows';
import { OPTION, PLAYER_TYPE, type Player, type Programme } from '../data/tables';
import { call } from '../http/call';
import { flag, integer, oneOf, read, text, type Fields } from '../http/form';
import { commandedPlayer, ownedZone, permitIf } from '../http/ownership';
import { found, invalid } from '../http/refusal';
import { ok } from '../http/success';
import { send } from '../simulator/player';
import type { World } from '../world';

const readSwitch = (form: Fields) =>
  read(form, {
    location_zone_player_id: integer,
    custom_playlist_id: text,
    use_cache: oneOf(['yes']),
    loop: flag,
    playback_duration: integer,
    should_shuffle: flag,
  });

function programmeFor(
  { tables, clock }: World,
  { zoneId }: Player,
  fields: ReturnType<typeof readSwitch>,
): Programme {
  if (fields.custom_playlist_id === 'auto') return { kind: 'daily' };

  const mixId = rowById(tables.zones, zoneId).mixIds.find(
    (id) => String(customListIdOf(zoneId, id)) === fields.custom_playlist_id,
  );
  if (mixId === undefined) throw invalid({ custom_playlist_id: ['This zone has no such mix.'] });
  if (fields.loop && !rowById(tables.mixes, mixId).loopForever) {
    throw invalid({ loop: ['This mix cannot loop.'] });
  }
  if (fields.loop !== (fields.playback_duration === 0)) {
    throw invalid({ playback_duration: ['The duration is 0 for a loop, and only for a loop.'] });
  }
  const endsAt = fields.loop ? null : clock.now() + fields.playback_duration;
  return { kind: 'mix', mixId, shuffled: fields.should_shuffle, endsAt };
}

const percent = v.pipe(integer, v.maxValue(100, 'may not be greater than 100'));

export const playbackCalls = [
  call('GET /custom_lists/location_zone/:zoneId', (visit) => {
    const zone = ownedZone(visit);
    const mixes = zone.mixIds.map((id) => rowById(visit.world.tables.mixes, id));
    return ok(
      mixes.map((mix) => ({
        id: customListIdOf(zone.id, mix.id),
        name: mix.name,
        duration: mix.duration,
        user_can_shuffle: Number(mix.userCanShuffle),
        shuffle: Number(mix.shuffle),
        loop_forever: Number(mix.loopForever),
      })),
    );
  }),

  call('POST /v3/station/switch', (visit) => {
    const fields = readSwitch(visit.form);
    const player = commandedPlayer(visit, fields.location_zone_player_id);
    const programme = programmeFor(visit.world, player, fields);
    send(player, { kind: 'switch', programme }, visit.world.clock.now());
    return ok();
  }),

  call('POST /track/skip/:playerForeignId/:trackId', (visit) => {
    const { world, params } = visit;
    const player = commandedPlayer(visit, params.playerForeignId);
    permitIf(player.canSkip);
    const track = found(world.tables.tracks.find(({ id }) => id === Number(params.trackId)));
    send(player, { kind: 'skip', trackId: track.id }, world.clock.now());
    return ok();
  }),

  call('PATCH /location_zone_player/:id', (visit) => {
    const { world, account, form, params } = visit;
    const player = commandedPlayer(visit, params.id);
    const hasVolume = [PLAYER_TYPE.physical, PLAYER_TYPE.virtual].includes(player.playerTypeId);
    permitIf(hasVolume && account.optionIds.includes(OPTION.volume));
    send(
      player,
      'mute' in form
        ? { kind: 'mute', muted: read(form, { mute: flag }).mute }
        : { kind: 'volume', percent: read(form, { volume: percent }).volume },
      world.clock.now(),
    );
    return ok();
  }),
];
