import { pathTo } from '../../src/domain/shared/paths';
import { compareNaturally } from '../../src/domain/shared/text';
import { saying, stamp, type Message } from './messages';
import type { StoredPass } from './stored-pass';

const SEE_PASSES = { label: 'See the passes', path: pathTo('passes') };

export const endingPassesMessage = (passes: StoredPass[], timeZone: string): Message => ({
  type: 'passes',
  subject: `${passes.length > 1 ? `${passes.length} passes end` : 'A pass ends'} within a week`,
  sections: [
    {
      lines: [...passes]
        .sort((a, b) => compareNaturally(a.name, b.name))
        .map(({ name, endsAtMs }) => ({
          lead: name,
          text: `It ends ${stamp(endsAtMs ?? 0, timeZone)}.`,
        })),
    },
    saying('To keep a pass going, replace it and hand out its new card.'),
  ],
  action: SEE_PASSES,
});

export const SUSPENDED_PASSES_MESSAGE: Message = {
  type: 'passes',
  subject: 'Your passes are waiting to be confirmed',
  sections: [
    saying(
      'Autopilot was restored from a backup, which may hold passes that you have revoked since.',
      'No pass works until you confirm it. Revoke any that should no longer work.',
      'A room that a pass muted after the backup was made may still be muted. Check your rooms.',
    ),
  ],
  action: SEE_PASSES,
};
