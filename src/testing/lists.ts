import { first, firstValueFrom } from 'rxjs';
import { ListImport } from '../services/lists/list-import';
import { install } from '../wiring/boot/feature';
import { lists } from '../wiring/features/lists';
import { aPlayer } from './builders';
import { workspaceWith } from './test-app';

/** An account with a player for each of these stores, and its Import list. */
export function importerFor(numbers: string[], offline: string[] = []) {
  const players = numbers.map((storeNumber, index) =>
    aPlayer({
      foreignId: String(index + 1),
      storeNumber,
      ...(offline.includes(storeNumber) && { lastCheckin: null }),
    }),
  );
  const app = workspaceWith({ players });
  install(app.container, lists);
  const list = app.get(ListImport);
  const outcome = () => {
    const { match, refusal, column } = list.state$.value;
    return {
      refusal,
      column: column?.label,
      matched: match?.matched.map(({ number }) => number),
      unknown: match?.unknown,
      offline: match?.offline.map(({ number }) => number),
      asked: match?.questions.map(({ text }) => text),
    };
  };
  return {
    ...app,
    list,
    outcome,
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
