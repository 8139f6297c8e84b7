import { mixLabel } from '../playback/mix';
import type { LimitsByPlayer } from '../playback/volume-limit';
import { typeLabel } from '../players/hardware';
import { playerKey, type Player } from '../players/player';
import { mapFields } from '../shared/form';
import { groupBy } from '../shared/group-by';
import { compareNaturally, nameKey } from '../shared/text';
import { OUTAGE_LABELS, outageAgeOf } from './outage';
import type { Group } from './saved';
import { TROUBLE_LABELS, troublesOf, versionsOf, type Versions } from './troubles';
import { rangeFrom } from '../playback/stored-range';
import { heardVolume, isInRange, rangeLabel, type VolumeRange } from '../playback/volume-range';

/** Stands for an empty value, which an address cannot hold. */
export const NOT_REPORTED = 'none';

/** What a filter needs to know beyond one player. */
export interface FacetContext {
  versions: Versions;
  /** `outside` judges a player by its own range, where it has one. */
  limits?: LimitsByPlayer;
  /** By `playerKey`: those that a plan wants muted, whose mute needs no attention. */
  plannedMutes?: ReadonlySet<string>;
  /** By `playerKey`: the names of its groups. */
  groupsOf: ReadonlyMap<string, string[]>;
}

interface Facet {
  label: string;
  valuesOf(player: Player, context: FacetContext): string[];
  /** The text of each value, in the order to offer them. */
  texts?: Record<string, string>;
  textOf?(value: string): string;
}

const reported = (label: string, valueOf: (player: Player) => string): Facet => ({
  label,
  valuesOf: (player) => [valueOf(player) || NOT_REPORTED],
  textOf: (value) => (nameKey(value) === NOT_REPORTED ? 'Not reported' : value),
});

const FACETS = {
  group: {
    label: 'Group',
    valuesOf: (player, { groupsOf }) => groupsOf.get(playerKey(player)) ?? [],
  },
  version: reported('Version', ({ version }) => version),
  mix: { label: 'Mix', valuesOf: (player) => [mixLabel(player)] },
  type: {
    label: 'Type',
    valuesOf: ({ typeId }) => [String(typeId)],
    textOf: (value) => (/^\d+$/.test(value) ? typeLabel({ typeId: Number(value) }) : value),
  },
  model: reported('Model', ({ model }) => model),
  offline: {
    label: 'Time offline',
    valuesOf: (player) => [outageAgeOf(player)].filter((age) => age !== null),
    texts: OUTAGE_LABELS,
  },
  issue: {
    label: 'Needs attention',
    valuesOf: (player, { versions, plannedMutes }) =>
      troublesOf(player, versions).filter(
        (trouble) => trouble !== 'muted' || !plannedMutes?.has(playerKey(player)),
      ),
    texts: TROUBLE_LABELS,
  },
} satisfies Record<string, Facet>;

export type FacetName = keyof typeof FACETS;
export type FilterName = FacetName | 'volume' | 'outside';

/** As the address has them. */
export type Filters = Partial<Record<FilterName, string>>;

export const FACET_NAMES = Object.keys(FACETS) as FacetName[];
export const FILTER_NAMES: FilterName[] = [...FACET_NAMES, 'volume', 'outside'];

export const facetLabel = (name: FacetName): string => FACETS[name].label;

export function facetContext(players: Player[], groups: Group[]): FacetContext {
  const groupsOf = new Map<string, string[]>();
  for (const { name, players: keys } of groups)
    for (const key of keys) groupsOf.set(key, [...(groupsOf.get(key) ?? []), name]);
  return { versions: versionsOf(players), groupsOf };
}

function valueText(name: FacetName, value: string): string {
  const { texts = {}, textOf }: Facet = FACETS[name];
  const key = nameKey(value);
  return (Object.hasOwn(texts, key) ? texts[key] : textOf?.(value)) ?? value;
}

/** What `outside` goes by. */
export const outsideLabel = (usual: VolumeRange, limits?: LimitsByPlayer): string =>
  limits?.size ? `its plan’s range, or else ${rangeLabel(usual)}` : rangeLabel(usual);

export function filterText(name: FilterName, value: string, limits?: LimitsByPlayer): string {
  if (name !== 'volume' && name !== 'outside')
    return `${facetLabel(name)}: ${valueText(name, value)}`;
  const range = rangeFrom(value);
  if (name === 'outside') return `Volume outside ${range ? outsideLabel(range, limits) : value}`;
  return `Volume ${range ? rangeLabel(range) : value}`;
}

/** A value that means nothing lets no player through: "Change all shown" must never widen. */
function testFor(name: FilterName, value: string, context: FacetContext) {
  if (name === 'volume' || name === 'outside') {
    const range = rangeFrom(value);
    return (player: Player) => {
      const percent = name === 'volume' && !player.muted ? player.volume : heardVolume(player);
      if (!range || percent === null) return false;
      return name === 'volume'
        ? isInRange(percent, range)
        : !isInRange(percent, context.limits?.get(playerKey(player)) ?? range);
    };
  }
  const key = nameKey(value);
  return (player: Player) =>
    FACETS[name].valuesOf(player, context).some((other) => nameKey(other) === key);
}

export function passing(players: Player[], filters: Filters, context: FacetContext): Player[] {
  const tests = FILTER_NAMES.flatMap((name) => {
    const value = filters[name];
    return value ? testFor(name, value, context) : [];
  });
  return tests.length ? players.filter((player) => tests.every((test) => test(player))) : players;
}

export interface FacetOption {
  value: string;
  text: string;
  count: number;
}

/** How many players have each value, in the order to offer them. */
function tally(players: Player[], name: FacetName, context: FacetContext): FacetOption[] {
  const { valuesOf, texts }: Facet = FACETS[name];
  const byKey = groupBy(
    players.flatMap((player) => valuesOf(player, context)),
    nameKey,
  );
  const order = Object.keys(texts ?? {});
  return [...byKey.values()]
    .map(([value = '', ...same]) => ({
      value,
      count: same.length + 1,
      text: valueText(name, value),
    }))
    .sort(
      (a, b) => order.indexOf(a.value) - order.indexOf(b.value) || compareNaturally(a.text, b.text),
    );
}

/** For each facet, what every choice would show if the other filters stayed. */
export const facetOptions = (players: Player[], filters: Filters, context: FacetContext) =>
  mapFields(FACETS, (name): FacetOption[] => {
    const options = tally(passing(players, { ...filters, [name]: '' }, context), name, context);
    const chosen = filters[name];
    if (!chosen) return options;
    const same = options.find(({ value }) => nameKey(value) === nameKey(chosen));
    return same
      ? options.map((option) => (option === same ? { ...same, value: chosen } : option))
      : [...options, { value: chosen, text: valueText(name, chosen), count: 0 }];
  });
