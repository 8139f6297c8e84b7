import { sql } from 'kysely';
import { createHash } from 'node:crypto';
import { type HoursSettings, type StoreHours } from '../../src/domain/schedules/store-hours';
import { groupBy } from '../../src/domain/shared/group-by';
import { inChunks } from '../chunks';
import { byPrecedence, storeTimeOf, type HoursLevel, type StoreTime, type Use } from './store-time';
import type { Database, Tables } from './tables';
import { Zones } from './zones';

type Unknown = { ownZone?: string; used: Use[]; places: string[] };

const MOST_KNOWN = 10_000;
/** Each poll asks again. The keys are made of hashes, so what is known never goes stale. */
const knownTimes = new Map<string, StoreTime>();

/** Leaves out the empty parts, so that equal settings have equal text. */
const bodyOf = ({ timeZone, week, dates }: HoursSettings) =>
  JSON.stringify({ timeZone, ...(week?.length && { week }), ...(dates?.length && { dates }) });

/** Time zones and hours. Equal settings are stored once, under their hash. A store's own zone is in `Zones`. */
export class HoursRows {
  private readonly zones: Zones;

  constructor(private readonly db: Database) {
    this.zones = new Zones(db);
  }

  /** By place, for those that have any setting. */
  async of(all: string[]): Promise<Map<string, StoreTime>> {
    const places = [...new Set(all)];
    const [zones, uses] = [await this.zones.of(places), await this.usesAt(places)];
    const usesOf = groupBy(uses, ({ place }) => place);
    const [times, unknown] = [new Map<string, StoreTime>(), new Map<string, Unknown>()];
    function lookUp(place: string): [] {
      const [ownZone, used = []] = [zones.get(place), usesOf.get(place)?.sort(byPrecedence)];
      if (!ownZone && !used.length) return [];
      const key = [ownZone, ...used.map((use) => (use.group ?? use.level) + use.hours_id)].join();
      const known = knownTimes.get(key);
      if (known) times.set(place, known);
      else if (!unknown.get(key)?.places.push(place))
        unknown.set(key, { ownZone, used, places: [place] });
      return [];
    }
    await inChunks(places, (some) => some.flatMap(lookUp));

    const bodies = await this.bodies(
      [...unknown.values()].flatMap(({ used }) => used.map(({ hours_id }) => hours_id)),
    );
    if (knownTimes.size + unknown.size > MOST_KNOWN) knownTimes.clear();
    const sharedHours = new Map<string, StoreHours>();
    await inChunks([...unknown], (some) =>
      some.map(([key, one]) => {
        const time = storeTimeOf(one, bodies, sharedHours);
        knownTimes.set(key, time);
        for (const place of one.places) times.set(place, time);
      }),
    );
    return times;
  }

  /** By place, its own or an inherited one. */
  async zonesOf(places: string[]): Promise<Map<string, string>> {
    const zones = await this.zones.of(places);
    for (const [place, { timeZone }] of await this.of(places.filter((one) => !zones.has(one))))
      if (timeZone) zones.set(place, timeZone);
    return zones;
  }

  /** At least those of all the places where this user has had a player. */
  async zonesUsedBy(userId: string): Promise<string[]> {
    const rows = await this.db
      .selectFrom('hours')
      .select('time_zone')
      .distinct()
      .where('time_zone', 'is not', null)
      .execute();
    return [...(await this.zones.usedBy(userId)), ...rows.flatMap((row) => row.time_zone ?? [])];
  }

  /** What is set at one level, by place or by a group's id. */
  async at(level: HoursLevel, keys: string[]): Promise<Map<string, HoursSettings>> {
    const uses = await inChunks(keys, (some) =>
      this.db
        .selectFrom('hours_uses')
        .select(['key', 'hours_id'])
        .where('level', '=', level)
        .where('key', 'in', some)
        .execute(),
    );
    const bodies = await this.bodies(uses.map(({ hours_id }) => hours_id));
    const found = new Map(uses.map(({ key, hours_id }) => [key, bodies.get(hours_id) ?? {}]));
    for (const [place, timeZone] of level === 'store' ? await this.zones.of(keys) : [])
      found.set(place, { ...found.get(place), timeZone });
    return found;
  }

  /** The default that most of these places have. */
  async usualDefault(places: string[]): Promise<HoursSettings> {
    const alike = groupBy((await this.at('everyone', places)).values(), (settings) => settings);
    const hasHours = ({ week, dates }: HoursSettings) => Number(!!(week ?? dates));
    const [usual] = [...alike].sort(
      ([a, ofA], [b, ofB]) => hasHours(b) - hasHours(a) || ofB.length - ofA.length,
    );
    return usual?.[0] ?? {};
  }

  /** Replaces all that is set at one level for these. */
  async put(level: HoursLevel, all: ReadonlyMap<string, HoursSettings>): Promise<void> {
    if (!all.size) return;
    const keysOf = groupBy(all.keys(), (key) => all.get(key) ?? {});
    const [rows, uses] = [new Map<string, Tables['hours']>(), [] as Tables['hours_uses'][]];
    for (const [given, keys] of keysOf) {
      const settings = level === 'store' ? { ...given, timeZone: undefined } : given;
      const body = bodyOf(settings);
      if (body === '{}') continue;
      const id = createHash('sha256').update(body).digest('base64url').slice(0, 22);
      rows.set(id, { id, body, time_zone: settings.timeZone ?? null });
      for (const key of keys) uses.push({ level, key, hours_id: id });
    }
    if (level === 'store')
      for (const [zone, places] of groupBy(all.keys(), (key) => all.get(key)?.timeZone))
        await (zone ? this.zones.set(places, zone) : this.zones.remove(places));

    const { db } = this;
    await inChunks([...all.keys()], (some) =>
      db.deleteFrom('hours_uses').where('level', '=', level).where('key', 'in', some).execute(),
    );
    await inChunks([...rows.values()], (some) =>
      db
        .insertInto('hours')
        .values(some)
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
    await inChunks(uses, (some) => db.insertInto('hours_uses').values(some).execute());
    await db
      .deleteFrom('hours')
      .where('id', 'not in', db.selectFrom('hours_uses').select('hours_id'))
      .execute();
  }

  private async usesAt(places: string[]): Promise<Use[]> {
    const uses = this.db
      .selectFrom('hours_uses')
      .select(['key as place', 'level', 'hours_id'])
      .where('level', 'in', ['store', 'everyone']);
    return [
      ...(await inChunks(places, (some) => uses.where('key', 'in', some).execute())),
      ...(await this.groupUsesAt(places)),
    ];
  }

  /** Not one join, in which SQLite would look for every place in every group. */
  private async groupUsesAt(places: string[]): Promise<Use[]> {
    const authors = this.db
      .selectFrom('store_groups')
      .innerJoin('tenures', 'tenures.user_id', 'author')
      .innerJoin('lists', 'lists.user_id', 'author')
      .select('player')
      .where('missed_at', 'is', null)
      .where(
        sql<boolean>`store_groups.id = group_id and tenures.place = group_stores.place and listed_at >= sold_at`,
      );
    // A store that was sold counts again once the group's author is seen to have it.
    const stores = this.db
      .selectFrom('group_stores')
      .select(['place', 'group_id'])
      .where((eb) => eb('sold_at', 'is', null).or(eb.exists(authors)));
    const members = await inChunks(places, (some) => stores.where('place', 'in', some).execute());
    const membersOf = groupBy(members, ({ group_id }) => group_id);
    const uses = await inChunks([...membersOf.keys()], (some) =>
      this.db
        .selectFrom('hours_uses')
        .innerJoin('store_groups', 'store_groups.id', 'key')
        .select(['level', 'hours_id', 'key as group', 'size', 'seq'])
        .where('level', '=', 'group')
        .where('key', 'in', some)
        .execute(),
    );
    return uses.flatMap(({ level, hours_id, group, size, seq }) =>
      (membersOf.get(group) ?? []).map(({ place }) => ({
        place,
        level,
        hours_id,
        group,
        size,
        seq,
      })),
    );
  }

  private async bodies(ids: string[]): Promise<Map<string, HoursSettings>> {
    const read = async (some: string[]) =>
      (
        await this.db.selectFrom('hours').select(['id', 'body']).where('id', 'in', some).execute()
      ).map(({ id, body }) => [id, JSON.parse(body) as HoursSettings] as const);
    return new Map(await inChunks([...new Set(ids)], read));
  }
}
