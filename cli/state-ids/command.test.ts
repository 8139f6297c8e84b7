import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { STATES } from '../../src/domain/places/states';
import { readConfigFile } from '../config-source';
import { UsageError } from '../usage-error';
import { stateIds } from './command';

// Not in the portal's order, so that a row's place cannot pass for its id.
const TABLE = STATES.map(({ name, abbreviation: code, countryCode: country }, at) => ({
  id: 300 - at * 3,
  name,
  code,
  country,
  countryId: country === 'US' ? 1 : 42,
  zone: (at % 6) + 1,
}));
type Row = (typeof TABLE)[number];

const idsOf = (rows: Row[]) =>
  Object.fromEntries(rows.map(({ country, code, id }) => [`${country}-${code}`, id]));
const ALL = idsOf(TABLE);
const AMERICAN = TABLE.filter(({ country }) => country === 'US');

const csv = (header: string, cells: (row: Row) => unknown[], more: string[] = [], rows = TABLE) =>
  [header, ...rows.map((row) => cells(row).join(',')), ...more].join('\n');
const HEADER = 'state_id,name,abbreviation,time_zone_id,country_id';
const specified = (r: Row) => [r.id, r.name, r.code, r.zone, r.countryId];
const SPECIFIED = csv(HEADER, specified);
const ABROAD = [
  '901,Western Australia,WA,9,13',
  '902,Northern Territory,NT,9,13',
  '903,Florida,FD,8,77',
];

function folderWith(table: string | Buffer, config?: object) {
  const folder = mkdtempSync(join(tmpdir(), 'roomtone-states-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [file, configFile] = [join(folder, 'states.csv'), join(folder, 'config.json')];
  writeFileSync(file, table);
  if (config) writeFileSync(configFile, JSON.stringify(config));
  return {
    folder,
    file,
    configFile,
    run: () => stateIds(file, { config: configFile }),
    saved: () => JSON.parse(readFileSync(configFile, 'utf8')),
  };
}

describe('a table of states', () => {
  it.each<[string, string | Buffer]>([
    ['the specified columns', SPECIFIED],
    ['names alone', csv('Name,ID', (r) => [r.name.toUpperCase(), r.id])],
    ['codes alone', csv('id,code', (r) => [r.id, r.code.toLowerCase()])],
    ['ISO codes', csv('id,iso', (r) => [r.id, `${r.country}-${r.code}`], ['901,AU-WA'])],
    ['countries by code', csv('id,country,code', (r) => [r.id, r.country, r.code], ['9,AU,WA'])],
    [
      'countries by name',
      csv('id,name,Country Name', (r) => [r.id, r.name, r.countryId > 1 ? 'Canada' : 'U.S.A.'], [
        '9,Georgia,Georgia',
      ]),
    ],
    ['other countries', csv(HEADER, specified, ABROAD)],
    [
      'other countries, unmarked',
      csv('id,name,code,a,b', (r) => [r.id, r.name, r.code, 1, 1], ABROAD),
    ],
    ['no header', csv('', (r) => specified(r).reverse())],
    ['no header, and countries', csv('9,WA,13', (r) => [r.id, r.code, r.countryId])],
    ['a column of row numbers', csv(',stateId,name', (r) => [TABLE.indexOf(r), r.id, r.name])],
    [
      'zones that look like codes',
      csv('id,name,zone', (r) => [r.id, r.name, r.zone > 3 ? 'MT' : 'CT']),
    ],
    [
      'a title, a total and a second header',
      `States,2026 export\n\n${SPECIFIED}\n${HEADER}\n(64 rows)`,
    ],
    ['a row given twice', csv(HEADER, specified, ['300,Alabama,AL,1,1'])],
    ['ids with decimals', csv('id,name', (r) => [`${r.id}.0`, r.name])],
    ['semicolons and quotes', SPECIFIED.replace(/[^,\n]+/g, '"$&"').replaceAll(',', ';')],
    ['the bars of a database shell', SPECIFIED.replaceAll(',', ' | ').replace('\n', '\n---+---\n')],
    ['UTF-16 and tabs', Buffer.from(`\uFEFF${SPECIFIED.replaceAll(',', '\t')}`, 'utf16le')],
    [
      'Windows-1252',
      Buffer.from(csv('id,name', (r) => [r.id, r.name]).replace('Quebec', 'Québec'), 'latin1'),
    ],
    ['another name beside a code', SPECIFIED.replace('District of Columbia', 'The District')],
    [
      'older names and codes',
      csv('id,name,code', (r) => [r.id, r.name, r.code])
        .replace('Yukon,YT', 'Yukon Territory,YK')
        .replace(' and Labrador,NL', ',NF')
        .replace('QC', 'PQ'),
    ],
  ])('is read with %s', async (_, table) => {
    const { run, saved } = folderWith(table);
    expect(await run()).toMatchObject({ isComplete: true });
    expect(saved().stateIds).toEqual(ALL);
  });

  it.each<[string, string | Buffer, RegExp]>([
    ['nothing', '', /has no row with both an id and the name or code/],
    ['no ids', csv('name,code', (r) => [r.name, r.code]), /has no row with both an id/],
    ['a PDF', '%PDF-1.7', /is not a CSV/],
    [
      'other numbers than ids',
      csv('fips,name', (r) => [r.id, r.name]),
      /no column headed "id".*fips/,
    ],
    [
      'two columns of ids',
      csv('id,state_id,name', (r) => [r.id + 1, r.id, r.name]),
      /could have the ids in column 1 or 2/,
    ],
    [
      'two columns of numbers and no header',
      csv('', (r) => [r.id + 1, r.name, r.id]),
      /could have the ids in column 1 or 3/,
    ],
    [
      'a code that two countries share',
      csv('id,code', (r) => [r.id, r.code], ['901,WA']),
      /two ids for Washington: "159, WA" and "901, WA"/,
    ],
    [
      "a code that may be another country's",
      csv('id,code', (r) => [r.id, r.code], ['901,NSW', '902,NT'], AMERICAN),
      /such as "901, NSW", so "902, NT" may be of another country/,
    ],
    ['a name and a code that differ', SPECIFIED.replace(',AK,', ',AL,'), /both Alaska and Alabama/],
    ['one id for two states', SPECIFIED.replace('297,', '300,'), /300 to both US-AL and US-AK/],
    ['an empty id', SPECIFIED.replace('297,', ','), /no whole number for the id of Alaska/],
    ['an id of 1.000', SPECIFIED.replace('297,', '1.000,'), /no whole number for the id of Alaska/],
    ['a row whose cells have moved', SPECIFIED.replace('AK,', 'AK,7,'), /more cells.*Alaska/],
    [
      'Canada under another id',
      SPECIFIED.replace(/,42$/gm, ',38'),
      /Canada under the country "38".*42.*"countryIds": \{ "CA": 38 \}/,
    ],
    ...[
      ['id,name,country_code,country_id', (r: Row) => [r.country]],
      ['id,name,id_country', () => []],
      ['', () => []],
    ].map(([header, more]) => [
      `the United States under another id, headed "${header}"`,
      csv(header, (r) => [r.id, r.name, ...more(r), r.country === 'US' ? 233 : 42]),
      /United States under the country "233"/,
    ]),
  ])('is refused with %s, and nothing changes', async (_, table, cause) => {
    const config = { apiBaseUrl: '/api', stateIds: { 'US-AL': 5 } };
    const { run, saved } = folderWith(table, config);
    await expect(run()).rejects.toThrow(UsageError);
    await expect(run()).rejects.toThrow(cause);
    expect(saved()).toEqual(config);
  });

  it('goes by the configured ids of the countries', async () => {
    const { run, saved } = folderWith(SPECIFIED.replace(/,42$/gm, ',38'), {
      countryIds: { CA: 38 },
    });
    await run();
    expect(saved()).toEqual({ countryIds: { CA: 38 }, stateIds: ALL });
  });

  it('has its control characters kept from the terminal', async () => {
    const { run } = folderWith(SPECIFIED.replace('297,', '\u009b2J,'));
    await expect(run()).rejects.toThrow(/^\P{Cc}*Alaska\P{Cc}*$/u);
  });
});

describe('the configuration', () => {
  it('is made if it is missing, fit for any host', async () => {
    const { run, configFile } = folderWith(SPECIFIED);
    expect((await run()).report).toContain('All 64 states have their ids.');
    expect(readConfigFile(configFile).config).toMatchObject({ apiBaseUrl: '/api', stateIds: ALL });
  });

  it('keeps the rest, and the report names what was replaced, kept and is missing', async () => {
    const before = { serviceWorker: false, stateIds: { 'US-AL': 5, 'CA-ON': 7 } };
    const { run, saved } = folderWith(csv(HEADER, specified, [], AMERICAN), before);
    const { isComplete, report } = await run();
    expect(saved()).toEqual({ serviceWorker: false, stateIds: { ...idsOf(AMERICAN), 'CA-ON': 7 } });
    expect(isComplete).toBe(false);
    expect(report).toContain('Replaced: US-AL (5, now 300).');
    expect(report).toContain('Not in the table, and kept as they were: CA-ON.');
    expect(report).toMatch(/12 of 64 are still missing: CA-AB \(Alberta\), .*CA-YT \(Yukon\)\./);
  });

  it('is not left with a kept id that the table gives to another state', async () => {
    const { run } = folderWith(csv(HEADER, specified, [], AMERICAN), {
      stateIds: { 'CA-ON': 300 },
    });
    await expect(run()).rejects.toThrow(/300 to both US-AL and CA-ON.*Remove CA-ON from/);
  });

  it('keeps its mode, and a link to it', async () => {
    const { folder, file, configFile, saved } = folderWith(SPECIFIED, {});
    const link = join(folder, 'link.json');
    chmodSync(configFile, 0o640);
    symlinkSync(configFile, link);
    await stateIds(file, { config: link });
    expect(saved().stateIds).toEqual(ALL);
    expect([lstatSync(link).isSymbolicLink(), statSync(link).mode & 0o777]).toEqual([true, 0o640]);
  });

  it('is left alone if it is faulty', async () => {
    const { run, saved } = folderWith(SPECIFIED, { stateIDs: {} });
    await expect(run()).rejects.toThrow('"stateIDs". There is no such key');
    expect(saved()).toEqual({ stateIDs: {} });
  });
});

it('names a file that is not given, cannot be read or cannot be written', async () => {
  const { folder, file, configFile: config } = folderWith(SPECIFIED);
  await expect(stateIds(undefined, { config })).rejects.toThrow('Say which files');
  await expect(stateIds(file, {})).rejects.toThrow('Say which files');
  await expect(stateIds(`${file}x`, { config })).rejects.toThrow(/csvx cannot be read: ENOENT/);
  await expect(stateIds(file, { config: join(folder, 'no/config.json') })).rejects.toThrow(
    /config.json cannot be written: ENOENT/,
  );
  expect(existsSync(config)).toBe(false);
});
