import { mapFields } from '../../domain/shared/form';
import { DRAFT_PREFIX, type Store } from '../../ports/store';
import { isRecord } from '../http/schema';

type WireChoices = Record<string, Record<string, string>>;

/** By field, each of our choices and the server's value for it. */
const CHOICES: WireChoices = {
  explicit: { never: '0', allowed: '1' },
  source: { same: 'zone', different: 'custom' },
  position: { left: 'bottom_left', right: 'bottom_right', bar: 'bottom_bar' },
  enabled: { off: '0', on: '1' },
};

/** A value that the table does not know passes as it is, in either direction. */
const translate =
  (from: 0 | 1) =>
  <Values extends object>(values: Values) =>
    mapFields(values, (name) => {
      const pairs = Object.entries(CHOICES[name] ?? {});
      return pairs.find((pair) => pair[from] === values[name])?.[1 - from] ?? values[name];
    }) as Values;

export const toWire = translate(0);
export const fromWire = translate(1);

/** A draft from an earlier release holds the server's values. */
export function upgradeCreativeDrafts(store: Store): void {
  for (const name of store.namesUnder(DRAFT_PREFIX)) {
    const draft = /\.(brief|website)\.[^.]+$/.test(name) && store.read(name);
    if (isRecord(draft)) store.write(name, fromWire(draft));
  }
}
