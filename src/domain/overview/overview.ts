import { boardPath, type BoardView } from '../board/board-view';
import { NOT_REPORTED, passing, type FacetContext, type Filters } from '../board/facets';
import { OUTAGE_LABELS } from '../board/outage';
import { hardwareKey, TROUBLE_LABELS, type Trouble } from '../board/troubles';
import { rangeParam } from '../playback/stored-range';
import { rangeLabel, type VolumeRange } from '../playback/volume-range';
import { typeLabel } from '../players/hardware';
import { playerKey, playerState, type Player } from '../players/player';
import { namesOf } from '../shared/form';
import { groupBy } from '../shared/group-by';
import { compareNaturally } from '../shared/text';

const SILENCES: Trouble[] = ['silent', 'muted', 'no-playlist'];
/** All three are online with no music, so each is named by its cause. */
const SILENCE_LABELS = { ...TROUBLE_LABELS, silent: 'No track, or volume at 0' };
const MOST_MODELS = 5;
const BAND_WIDTH = 10;

/** A count, and the view of the board that lists those very players. */
export interface Figure {
  label: string;
  count: number;
  path: string;
}

function figureOf(
  label: string,
  players: Player[],
  context: FacetContext,
  view: Partial<BoardView>,
) {
  const { filter, filters = {} } = view;
  const listed = passing(
    filter ? players.filter((player) => playerState(player) === filter) : players,
    filters,
    context,
  );
  return { label, count: listed.length, path: boardPath(view), players: listed };
}

/** A figure for each model with a known version, the largest first. `word` goes before the usual version. */
function byModel(
  players: Player[],
  context: FacetContext,
  word: string,
  more: Filters = {},
): Figure[] {
  return [...groupBy(players, hardwareKey)]
    .flatMap(([key, same]) => {
      const [[player], usual] = [same, context.versions.usual.get(key)];
      if (!player || !usual) return [];
      const label = `${typeLabel(player)}${player.model && ` (model ${player.model})`}: ${word} version ${usual}`;
      const filters = { ...more, type: String(player.typeId), model: player.model || NOT_REPORTED };
      return figureOf(label, same, context, { filters });
    })
    .sort((a, b) => b.count - a.count || compareNaturally(a.label, b.label));
}

export function fleetOverviewOf(players: Player[], context: FacetContext) {
  const offline = figureOf('Offline', players, context, {
    filter: 'offline',
    sort: 'checkin',
    descending: true,
  });
  const outdated = figureOf(TROUBLE_LABELS.outdated, players, context, {
    filters: { issue: 'outdated' },
  });

  return {
    offline,
    outages: namesOf(OUTAGE_LABELS)
      .map((age) => ({
        age,
        ...figureOf(OUTAGE_LABELS[age], offline.players, context, { filters: { offline: age } }),
      }))
      .filter(({ age, count }) => count || age !== 'never'),
    silences: SILENCES.map((issue) =>
      figureOf(SILENCE_LABELS[issue], players, context, { filters: { issue } }),
    ),
    mutedByPlan: players.filter(
      (player) =>
        player.muted &&
        playerState(player) === 'online' &&
        context.plannedMutes?.has(playerKey(player)),
    ).length,
    outdated,
    versions: byModel(outdated.players, context, 'older than', { issue: 'outdated' }),
    inUse: byModel(players, context, 'most run').slice(0, MOST_MODELS),
  };
}

/** Of the players that are online and can be heard. */
export function volumesOf(players: Player[], range: VolumeRange, context: FacetContext) {
  const online = players.filter((player) => playerState(player) === 'online');
  const figure = (label: string, filters: Filters) => ({
    ...figureOf(label, online, context, { filters }),
    path: boardPath({ filter: 'online', filters, sort: 'volume' }),
  });
  const outside = figure(`Outside ${rangeLabel(range)}`, { outside: rangeParam(range) });
  const bands = Array.from({ length: 100 / BAND_WIDTH }, (_, index) => {
    const band = { min: index * BAND_WIDTH + 1, max: (index + 1) * BAND_WIDTH };
    const filters = { volume: rangeParam(band) };
    const outsideCount = passing(outside.players, filters, context).length;
    return { ...figure(rangeLabel(band), filters), upTo: band.max, outsideCount };
  });
  return { outside, bands };
}
