import { map } from 'rxjs';
import * as v from 'valibot';
import { asGenreLines, genresIn, type Brief } from '../../domain/creative/brief';
import type { Website } from '../../domain/creative/website';
import type { CreativeApi } from '../../ports/creative-api';
import { holding, misfitAsAbsent, textsAt } from '../http/assumed-replies';
import type { AssumedWriter, WireNames } from '../http/assumed-writer';
import { path } from '../http/form';
import type { HttpClient } from '../http/http-client';
import { items, named } from '../http/payload';
import { flag, id } from '../http/schema';
import { fromWire, toWire } from './wire-choices';

const BRIEF_NAMES: WireNames<Brief> = {
  atmosphere: 'atmosphere',
  audience: 'audience',
  genres: 'genres',
  morning: 'energy_morning',
  afternoon: 'energy_afternoon',
  evening: 'energy_evening',
  explicit: 'allow_explicit',
  avoid: 'avoid',
};

const WEBSITE_NAMES: WireNames<Website> = {
  url: 'url',
  source: 'music_source',
  notes: 'music_notes',
  position: 'player_position',
  enabled: 'enabled',
};

const bit = v.pipe(flag, v.transform(Number));
const genreLines = v.pipe(items(id), v.transform(asGenreLines));

export const briefReply = named(
  'brief',
  v.pipe(
    holding(Object.values(BRIEF_NAMES)),
    v.looseObject({ genres: genreLines, allow_explicit: bit }),
    textsAt(BRIEF_NAMES),
  ),
);

export const websiteReply = named(
  'website',
  v.pipe(
    holding(['music_source', 'player_position']),
    v.looseObject({ enabled: bit }),
    textsAt(WEBSITE_NAMES),
  ),
);

const briefPath = (zoneId: string) => path`/creative/location_zone/${zoneId}/brief`;
const websitePath = (zoneId: string) => path`/creative/location_zone/${zoneId}/website`;

export class HttpCreativeApi implements CreativeApi {
  constructor(
    private readonly http: HttpClient,
    private readonly writer: AssumedWriter,
  ) {}

  brief(zoneId: string) {
    return this.http.get(briefPath(zoneId), briefReply).pipe(map(fromWire), misfitAsAbsent());
  }

  saveBrief(zoneId: string, brief: Brief) {
    const genres = genresIn(brief.genres);
    return this.writer.send('PUT', briefPath(zoneId), toWire(brief), BRIEF_NAMES, { genres });
  }

  website(zoneId: string) {
    return this.http.get(websitePath(zoneId), websiteReply).pipe(map(fromWire), misfitAsAbsent());
  }

  saveWebsite(zoneId: string, website: Website) {
    return this.writer.send('PUT', websitePath(zoneId), toWire(website), WEBSITE_NAMES);
  }
}
