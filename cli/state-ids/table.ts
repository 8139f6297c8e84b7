import { ListRefusal, type Sheet } from '../../src/domain/lists/sheet';
import { countryIdOf } from '../../src/domain/places/countries';
import { statesOf, type State } from '../../src/domain/places/states';
import type { Config } from '../../src/domain/shared/config';
import {
  cellAt,
  hasIdAndState,
  layoutOf,
  quoted,
  type CountryOf,
  type Layout,
  type Row,
} from './columns';
import { byCode, byIsoCode, byName, COUNTRY_NAMES, keyOf, wholeNumberIn } from './spellings';

type CountryIds = Pick<Config, 'countryIds'>;

const COUNTRIES = Object.entries(COUNTRY_NAMES);

const countryLookup =
  (config: CountryIds): CountryOf =>
  (cell) =>
    COUNTRIES.find(
      ([code, names]) =>
        wholeNumberIn(cell) === countryIdOf(code, config).id ||
        names.some((name) => keyOf(name) === keyOf(cell)),
    )?.[0];

function rowsOfStates(sheets: Sheet[]): Row[] {
  const [rows, another] = sheets
    .map((sheet) => sheet.rows.map((row) => row.map((cell) => cell.trim())))
    .filter((rows) => rows.some(hasIdAndState));
  if (another) throw new ListRefusal('has states in several sheets. Save the right one as CSV.');
  if (rows) return rows;
  throw new ListRefusal(
    "has no row with both an id and the name or code of a state. Export the API's table of states as CSV.",
  );
}

/** The portal sends a country's id beside the state's, so a wrong one is as bad. */
function requireKnownCountries({ named }: Layout, country: number, config: CountryIds): void {
  for (const [code, [name]] of COUNTRIES) {
    const cells = named
      .filter(([, state]) => state.countryCode === code)
      .map(([row]) => cellAt(row, country));
    const other = [...new Set(cells)].find(
      (cell) =>
        cell &&
        countryLookup(config)(cell) !== code &&
        cells.filter((it) => it === cell).length > statesOf(code).length / 2,
    );
    if (!other) continue;
    const [id, known] = [wholeNumberIn(other), countryIdOf(code, config).id];
    throw new ListRefusal(
      `has the states of ${name} under the country ${quoted([other])}, and the portal takes its id to be ${known}. ` +
        (id === undefined
          ? "Export the country's id in its place."
          : `If ${id} is right, put "countryIds": { "${code}": ${id} } in the configuration.`),
    );
  }
}

/** Undefined for a row of another place, or of none. */
function stateIn(row: Row, layout: Layout, countryOf: CountryOf): State | undefined {
  const country = cellAt(row, layout.country);
  const [name, code] = [cellAt(row, layout.name), cellAt(row, layout.code)];
  const [named, coded] = [byName(name), byCode(code)].map((state) =>
    !country || state?.countryCode === countryOf(country) ? state : undefined,
  );
  if (named && coded && named !== coded)
    throw new ListRefusal(`names both ${named.name} and ${coded.name} in ${quoted(row)}.`);
  // With no country to go by, "Western Australia, WA" is told from Washington by its other half.
  if (!country && name && code && named !== coded) return undefined;
  return named ?? coded;
}

/**
 * A lone NT is Canada's or Australia's. In a table that has other places too, it counts only if all
 * of Canada is there, since Australia's would then have been a second NT.
 */
function requireNoNamesake(found: Map<State, Row>, layout: Layout): void {
  const ours = new Set([...found.values()].map((row) => row.join()));
  const isElsewhere = (row: Row) =>
    !ours.has(row.join()) &&
    wholeNumberIn(cellAt(row, layout.id)) !== undefined &&
    cellAt(row, layout.name) + cellAt(row, layout.code);
  const unknown = layout.rows.find(isElsewhere);
  if (!unknown) return;

  for (const [state, row] of found) {
    const [name, code] = [cellAt(row, layout.name), cellAt(row, layout.code)];
    if (cellAt(row, layout.country) || (name && code) || byIsoCode(code)) continue;
    const lacking = statesOf(state.countryCode).find((sibling) => !found.has(sibling));
    if (lacking) {
      throw new ListRefusal(
        `lacks ${lacking.name} and has unknown places, such as ${quoted(unknown)}, so ${quoted(row)} may be of another country. Correct or remove those, or export each row's country too.`,
      );
    }
  }
}

/** The id of each state that the table has. It throws a `ListRefusal` where it would have to guess. */
export function idsIn(sheets: Sheet[], config: CountryIds): Map<State, number> {
  const countryOf = countryLookup(config);
  const layout = layoutOf(rowsOfStates(sheets), countryOf);
  for (const column of layout.countries) requireKnownCountries(layout, column, config);

  const found = new Map<State, Row>();
  const ids = new Map<State, number>();
  for (const [row] of layout.named) {
    const state = stateIn(row, layout, countryOf);
    if (!state) continue;
    const id = wholeNumberIn(cellAt(row, layout.id));
    if (id === undefined)
      throw new ListRefusal(`has no whole number for the id of ${state.name}: ${quoted(row)}.`);
    const earlier = found.get(state);
    if (earlier && ids.get(state) !== id) {
      throw new ListRefusal(
        `has two ids for ${state.name}: ${quoted(earlier)} and ${quoted(row)}. Remove the wrong row, or export each row's country too.`,
      );
    }
    found.set(state, row);
    ids.set(state, id);
  }
  requireNoNamesake(found, layout);
  if (!ids.size) throw new ListRefusal('has no state of the United States or Canada.');
  return ids;
}
