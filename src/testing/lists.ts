import { BehaviorSubject, first, firstValueFrom } from 'rxjs';
import { FileTableReader } from '../adapters/lists/file-table-reader';
import { ListImport } from '../services/lists/list-import';
import { Fleet } from '../services/players/fleet';
import { Scope } from '../services/shared/scope';
import { aPlayer } from './builders';

/** An account with a player for each of these stores, and its Import list. `names` is by number. */
export function importerFor(
  numbers: string[],
  offline: string[] = [],
  names: Partial<Record<string, string>> = {},
) {
  const players = numbers.map((storeNumber, index) =>
    aPlayer({
      foreignId: String(index + 1),
      storeNumber,
      locationId: String(index + 1),
      ...(names[storeNumber] && {
        locationName: names[storeNumber],
        title: `${names[storeNumber]} - Patio`,
      }),
      ...(offline.includes(storeNumber) && { lastCheckin: null }),
    }),
  );
  const fleet$ = new BehaviorSubject({ players });
  const list = new ListImport(
    new FileTableReader(),
    { state$: fleet$ } as unknown as Fleet,
    new Scope(),
  );
  const outcome = () => {
    const { match, refusal, column } = list.state$.value;
    return {
      refusal,
      column: column?.label,
      matched: match?.matched.map(({ number }) => number),
      unknown: match?.unknown,
      leftOut: match?.leftOut,
      offline: match?.offline.map(({ number }) => number),
      asked: match?.questions.map(({ text }) => text),
    };
  };
  return {
    fleet$,
    list,
    outcome,
    /** Answers the first open question with the choice that has this label. */
    choose(label: string) {
      const { match, answers } = list.state$.value;
      const { id = '', choices = [] } = match?.questions.find(({ id }) => !answers[id]) ?? {};
      const [value] = choices.find(([, text]) => text === label) ?? [];
      if (!value) throw new Error(`No “${label}” among: ${choices.join(' / ')}`);
      list.answer(id, value);
      return outcome();
    },
    type(text: string) {
      list.type(text);
      return outcome();
    },
    async open(content: string | Uint8Array<ArrayBuffer>, name = 'stores.csv') {
      list.open(new File([content], name));
      await firstValueFrom(list.state$.pipe(first(({ isReading }) => !isReading)));
      return outcome();
    },
  };
}
