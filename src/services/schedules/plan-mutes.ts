import { map } from 'rxjs';
import type { PlayerStatus } from '../../contract/autopilot/players';
import { valueOf } from '../../domain/shared/remote';
import type { AutopilotApi } from '../../ports/autopilot-api';
import type { PlannedMutes } from '../board/planned-mutes';
import type { Poller } from '../shared/poller';

/** Seldom, since at night the reply has every room of a chain. */
const POLL_MS = 300_000;
/** A bulk change mutes one player after another, and needs only the last question answered. */
const GATHER_MS = 200;

const wantsMute = ({ settings }: PlayerStatus) =>
  settings.some(({ kind, value }) => kind === 'mute' && value === true);

/** The mutes that Autopilot's plans hold at present. */
export class PlanMutes implements PlannedMutes {
  constructor(
    private readonly api: AutopilotApi,
    private readonly poller: Poller,
  ) {}

  among(players: string[]) {
    const fetch = () => this.api.statuses(players);
    return this.poller.poll({ fetch, waitMs: () => POLL_MS, firstWaitMs: GATHER_MS }).pipe(
      map((result) => (valueOf(result) ?? []).filter(wantsMute)),
      map((statuses) => new Set(statuses.map(({ player }) => player))),
    );
  }
}
