import { first, firstValueFrom, of, type Observable } from 'rxjs';
import { FileTableReader } from '../adapters/lists/file-table-reader';
import type { HoursTable, StoresHours } from '../contract/autopilot/hours';
import type { Player } from '../domain/players/player';
import type { HoursApi, StoresChange } from '../ports/hours-api';
import type { AutopilotLink } from '../services/schedules/autopilot-link';
import { HoursImport } from '../services/schedules/hours-import';
import { HoursSaving } from '../services/schedules/hours-saving';
import type { OpeningHours } from '../services/schedules/opening-hours';
import { Scope } from '../services/shared/scope';
import { aPlayer } from './builders';

/** A player for each number and name, at a location of its own. Their keys are 1-1, 1-2 and so on. */
export const playersAt = (stores: string[][]): Player[] =>
  stores.map(([storeNumber = '', locationName = ''], index) =>
    aPlayer({
      foreignId: String(index + 1),
      locationId: String(index + 1),
      storeNumber,
      locationName,
      title: `${locationName} - Bar`,
    }),
  );

export const hoursTableOf = (...stores: Partial<StoresHours>[]): HoursTable => ({
  everyone: {},
  groups: {},
  stores: stores.map((some) => ({
    players: [],
    timeZone: null,
    week: [],
    dates: [],
    own: {},
    timeZoneFrom: null,
    weekFrom: null,
    ...some,
  })),
});

/** Import hours on 1 March 2027, beside a server whose `table` and `reply` can be changed. */
export function hoursImporterFor(players: Player[], table = hoursTableOf()) {
  const server = {
    table,
    sent: [] as StoresChange[][],
    reply: (): Observable<string[]> => of([]),
  };
  const api = {
    table: () => of(server.table),
    setEach(stores: StoresChange[]) {
      server.sent.push(stores);
      return server.reply();
    },
  } as HoursApi & OpeningHours;
  const link = {
    now: () => new Date(2027, 2, 1).getTime(),
    afterRefusal: <T>(write$: T) => write$,
  } as unknown as AutopilotLink;
  const saving = new HoursSaving(api, api, link);
  const hours = new HoursImport(new FileTableReader(), api, saving, link, new Scope());
  hours.compareWith(players, table);

  function outcome() {
    const { preview, refusal, answers } = hours.state$.value;
    const { changes = [], questions = [], ...rest } = preview ?? {};
    return {
      ...rest,
      refusal,
      to: Object.fromEntries(
        changes.map(({ store, lines }) => [
          store,
          lines.map(({ what, to }) => `${what} ${to}`).join('; '),
        ]),
      ),
      edits: changes.map(({ edit }) => edit),
      asked: questions.filter(({ id }) => !answers[id]).map(({ text }) => text),
    };
  }
  return {
    hours,
    server,
    outcome,
    type(...lines: string[]) {
      hours.type(lines.join('\n'));
      return outcome();
    },
    async open(content: string | Uint8Array<ArrayBuffer>) {
      hours.open(new File([content], 'hours.csv'));
      await firstValueFrom(hours.state$.pipe(first(({ isReading }) => !isReading)));
      return outcome();
    },
    /** Answers the first open question with the choice that has this label. */
    choose(label: string) {
      const { preview, answers } = hours.state$.value;
      const { id = '', choices = [] } = preview?.questions.find(({ id }) => !answers[id]) ?? {};
      const [value] = choices.find(([, text]) => text === label) ?? [];
      if (!value) throw new Error(`No “${label}” among: ${choices.join(' / ')}`);
      hours.answer(id, value);
      return outcome();
    },
    save: () => firstValueFrom(hours.save()),
  };
}
