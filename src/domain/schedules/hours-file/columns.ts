import type { Ask } from '../../lists/ask';
import { ListRefusal } from '../../lists/sheet';
import { groupBy } from '../../shared/group-by';
import type { Heading } from './headings';
import type { HoursSheet } from './layout';
import { quoted } from './reading';

/** One opening's place: a cell, or an Open and a Close cell. */
interface TimesColumn {
  days?: number[];
  at: number;
  closeAt?: number;
}

/** The place of each column in a row. It is -1 for one that the sheet lacks. */
export interface Columns {
  store: number;
  name: number;
  zone: number;
  dates: number;
  day: number;
  isClosed: number;
  times: TimesColumn[];
  /** The headings of those that are not read. */
  unread: string[];
}

function timesColumns({ header, headings }: HoursSheet): TimesColumn[] {
  const all = headings.flatMap((one, at) => (one?.kind === 'times' ? { ...one, at } : []));
  return [...groupBy(all, ({ days }) => days?.join()).values()].flatMap((same) => {
    const [opens = [], closes = [], whole = []] = ['open', 'close', 'both'].map((wanted) =>
      same.filter(({ part }) => part === wanted),
    );
    const lone = closes[opens.length];
    if (lone)
      throw new ListRefusal(
        `has the column ${quoted(header[lone.at] ?? '')}, but none for its opening time.`,
      );
    const pairs = opens.map(({ days, at }, index) => ({ days, at, closeAt: closes[index]?.at }));
    // Beside Open and Close, "Hours" is how many there are.
    return closes.length ? pairs : [...pairs, ...whole];
  });
}

/** Those that could hold the stores, the likeliest first, and whether the first is clearly it. */
function storeColumns({ header, headings, rows }: HoursSheet) {
  const ranked = headings
    .flatMap((one, at) => {
      if (one?.kind === 'name') return { at, rank: 0.5 };
      return one?.kind === 'store' ? { at, rank: one.rank } : [];
    })
    .sort((a, b) => b.rank - a.rank);
  const [first, second] = ranked;
  if (first) return { places: ranked.map(({ at }) => at), isClear: first.rank !== second?.rank };
  const places = header.flatMap((_, at) =>
    !headings[at] && rows.some(({ cells }) => cells[at]) ? at : [],
  );
  if (!places.length)
    throw new ListRefusal('has no column of stores. Add one with the heading Store number.');
  return { places, isClear: false };
}

/** Null until it is known which column holds the stores. */
export function columnsOf(sheet: HoursSheet, ask: Ask): Columns | null {
  const { name: sheetName, header, headings, rows } = sheet;
  const placeOf = (kind: Heading['kind']) => headings.findIndex((one) => one?.kind === kind);
  const labelOf = (at: number) =>
    `${header[at] || 'No heading'} (${rows.find(({ cells }) => cells[at])?.cells[at]?.slice(0, 24) ?? ''}…)`;

  const { places, isClear } = storeColumns(sheet);
  const store = isClear
    ? places[0]
    : ask({
        id: `store column ${sheetName}`,
        text: `Which column${sheetName && ` of ${quoted(sheetName)}`} holds the stores?`,
        choices: places.map((at) => [String(at), labelOf(at)]),
      });
  if (store === undefined) return null;

  let zone = placeOf('zone');
  // A chain has sales zones too, with names such as Central.
  if (zone < 0 && placeOf('perhapsZone') >= 0) {
    const answer = ask({
      id: `zone column ${sheetName}`,
      text: `Is the column ${labelOf(placeOf('perhapsZone'))} the time zone?`,
      choices: [
        ['yes', 'Yes'],
        ['no', 'No'],
      ],
    });
    if (!answer) return null;
    if (answer === 'yes') zone = placeOf('perhapsZone');
  }

  const others = places.filter((at) => at !== Number(store) && headings[at]);
  const day = placeOf('day');
  const all = timesColumns(sheet);
  const named = all.filter(({ days }) => days);
  const times = day < 0 && named.length ? named : all;
  const found = {
    store: Number(store),
    name: others.find((at) => headings[at]?.kind === 'name') ?? others[0] ?? -1,
    zone,
    dates: placeOf('dates'),
    day,
    isClosed: day < 0 ? -1 : placeOf('isClosed'),
  };
  const read = new Set([...Object.values(found), ...times.flatMap((one) => [one.at, one.closeAt])]);
  return { ...found, times, unread: header.filter((cell, at) => cell && !read.has(at)) };
}
