import { typeName } from '../players/hardware';
import { playerState, type Player } from '../players/player';
import { momentLabel } from '../shared/dates';
import { emailProblem, phoneProblem, type AllRules } from '../shared/form';
import { LONG_TEXT_LIMIT } from '../shared/text';

export interface SupportRequest {
  topic: string;
  subject: string;
  message: string;
  name: string;
  email: string;
  phone: string;
}

export const REQUEST_RULES: AllRules<SupportRequest> = {
  topic: {
    label: 'Topic',
    isRequired: true,
    choices: [
      ['player', 'A player'],
      ['music', 'The music'],
      ['billing', 'Billing'],
      ['account', 'My account'],
      ['other', 'Something else'],
    ],
  },
  subject: { label: 'Subject', isRequired: true },
  message: { label: 'Message', isRequired: true, limit: LONG_TEXT_LIMIT },
  name: { label: 'Name' },
  email: { label: 'Email', isRequired: true, check: emailProblem },
  phone: { label: 'Phone', check: phoneProblem },
};

const localTime = (epochS: number) => utcTime(epochS) && momentLabel(epochS * 1000);

/** Support may be anywhere. */
function utcTime(epochS: number): string {
  // Null for a number that is no date.
  const iso: string | null = new Date(epochS * 1000).toJSON();
  return iso ? `${iso.slice(0, 16).replace('T', ' ')} UTC` : '';
}

/** What support would otherwise have to ask for. The user sees all of it before it is sent. */
export function playerFacts(player: Player, timeOf = localTime): [label: string, text: string][] {
  const volume = player.volume === null ? '' : `${player.volume}%`;
  return Object.entries({
    Player: player.title,
    Reference: `${typeName(player)} ${player.foreignId}`,
    'Store number': player.storeNumber,
    Model: player.model,
    Version: player.version,
    State: playerState(player).replace('-', ' '),
    'Last check-in': player.lastCheckin === null ? 'never' : timeOf(player.lastCheckin),
    Volume: player.muted ? 'muted' : volume,
    Mix: player.mixName,
    Track: player.track?.title ?? '',
  }).filter(([, text]) => text);
}

export const playerLines = (player: Player): string[] =>
  playerFacts(player, utcTime).map((fact) => fact.join(': '));
