import type { SeenPass } from '../../contract/autopilot/passes';
import { toCsv } from '../board/csv';
import type { Player } from '../players/player';
import { storeNameOf } from '../players/room-name';
import { actionText, STATUS_LABELS } from './pass-wording';

const HEADINGS = [
  'Pass',
  'Status',
  'Stores',
  'Rooms',
  'May',
  'Made by',
  'Made (UTC)',
  'Last used (UTC)',
  'Ends (UTC)',
];

const dateOf = (iso: string | null) => (iso ? new Date(iso) : null);

/** Each column is named here, so that nothing which opens a pass can end up in a file. */
export function passesCsv(passes: SeenPass[], byKey: ReadonlyMap<string, Player>): string {
  const rows = passes.map((pass) => {
    const rooms = pass.players.flatMap((key) => byKey.get(key) ?? []);
    const unnamed = pass.players.length - rooms.length;
    return [
      pass.name,
      STATUS_LABELS[pass.status],
      [...new Set(rooms.map(storeNameOf))].join('; '),
      [...rooms.map(({ title }) => title), ...(unnamed ? [`${unnamed} not named`] : [])].join('; '),
      pass.may.map((action) => actionText(action, pass)).join('; '),
      pass.madeBy.name,
      dateOf(pass.createdAt),
      dateOf(pass.lastUsedAt),
      dateOf(pass.expiresAt),
    ];
  });
  return toCsv([HEADINGS, ...rows]);
}
