import type { PassBody, SeenPass } from '../../contract/autopilot/passes';
import { knownOutcome, type Explain, type Explanation } from '../shared/explanation';
import { causeOf, Failure, mayHaveArrived } from '../shared/failure';
import { formatNumber } from '../shared/text';

/** Autopilot takes 1 MB in a call. */
const MOST_BYTES = 950_000;

/** As few calls as will hold them: nearly always one. */
export function batchesOf(passes: PassBody[]): PassBody[][] {
  const [batches, encoder] = [[] as PassBody[][], new TextEncoder()];
  let bytes = Infinity;
  for (const pass of passes) {
    const size = encoder.encode(JSON.stringify(pass)).length + 1;
    if (bytes + size > MOST_BYTES) {
      batches.push([]);
      bytes = 0;
    }
    batches.at(-1)?.push(pass);
    bytes += size;
  }
  return batches;
}

/** The same for what was asked for and for the pass that was made of it. */
export const termsOf = (pass: PassBody | SeenPass): string =>
  JSON.stringify([
    pass.name,
    [...pass.players, ...('missing' in pass ? pass.missing : [])].sort(),
    pass.may,
    [pass.volumeRange?.min, pass.volumeRange?.max],
    pass.mixes ?? [],
    pass.expiresAt ? Date.parse(pass.expiresAt) : null,
  ]);

export interface Progress {
  total: number;
  /** Those whose cards have arrived. */
  ready: number;
  /** `unknown` when a reply was lost and the list could not be read; `made` when only cards are lacking. */
  rest: 'not-made' | 'made' | 'unknown';
}

/** How far the making of some passes got. */
export class UnfinishedPasses extends Failure {
  constructor(
    failure: Failure,
    readonly progress: Progress,
  ) {
    super(failure.kind, failure.details);
  }
}

export function explainMaking(failure: Failure): Explanation {
  const cause = causeOf(failure);
  if (!(failure instanceof UnfinishedPasses)) return knownOutcome('No pass was made', cause);
  const { total, ready, rest } = failure.progress;
  const again = 'Try again, and no pass is made twice.';
  const [subject, its] = total > 1 ? ['passes were', 'their cards'] : ['pass was', 'its card'];
  const headline = ready
    ? `Only ${formatNumber(ready)} of ${formatNumber(total)} passes are ready`
    : rest === 'made'
      ? `The ${subject} made, but ${its} did not arrive`
      : rest === 'unknown'
        ? `We cannot tell yet whether the ${subject} made`
        : null;
  return headline
    ? { lines: [headline, `${cause} ${again}`], isUnknown: rest !== 'not-made' }
    : knownOutcome('No pass was made', cause);
}

export const explainReplacing =
  (noun: 'card' | 'key'): Explain =>
  (failure) =>
    mayHaveArrived(failure)
      ? {
          lines: [
            `The new ${noun} did not arrive, and the old one may have stopped`,
            `${causeOf(failure)} Replace it again to get one that works.`,
          ],
          isUnknown: true,
        }
      : knownOutcome('The pass was not replaced', causeOf(failure));
