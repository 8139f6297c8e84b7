import type { MadePass } from '../../../src/contract/autopilot/passes';
import type { PassRooms } from '../../../src/contract/autopilot/rooms';
import { keysOf } from './room';
import { START_MS, type Act, type Pass, type PassAct, type Use } from './scenario';
import type { Stage } from './stage';
import { detailsText } from './world';

export const isPassAct = (act: Act): act is Act & PassAct =>
  ['give', 'revoke', 'replace', 'confirm', 'press'].includes(act.act);

export function timesOf(act: Act): number[] {
  const [times, everyS] = (act.act === 'press' && act.repeat) || [1, 0];
  return Array.from({ length: times }, (_, index) => act.atS + index * everyS);
}

/** When the last mute or mix that it may start is over. */
export const passEndOf = (act: Act): number =>
  'minutes' in act ? Math.max(...timesOf(act)) + act.minutes * 60 + 120 : 0;

function requestOf(use: Use, player: string): [endpoint: string, body?: object] {
  const path = `/rooms/${player}`;
  switch (use.button) {
    case 'look':
      return ['GET /rooms'];
    case 'volume':
      return [`PUT ${path}/volume`, { volume: use.value }];
    case 'skip':
      return [`POST ${path}/skip`];
    case 'mute':
      return [`PUT ${path}/mute`, { muted: true, minutes: use.minutes }];
    case 'unmute':
      return [`PUT ${path}/mute`, { muted: false }];
    case 'mix':
      return [`PUT ${path}/mix`, { mix: use.value, minutes: use.minutes }];
    case 'end-mix':
      return [`DELETE ${path}/mix`];
    case 'route':
      return [use.endpoint, { name: 'Another', players: [player], may: ['skip'] }];
  }
}

/** What managers do to passes, and staff with them, through Autopilot's routes. */
export class Staff {
  /** Each pass's tokens, newest first. A card stays in its holder's hand through a restore. */
  private readonly cards = new Map<string, string[]>();

  constructor(private readonly stage: Stage) {}

  async play(act: PassAct): Promise<void> {
    const { world, host, ledger } = this.stage;
    world.note(`PASS ${detailsText({ ...act, atS: undefined })}`);
    if (act.act === 'give') return this.give(act.pass);
    if (act.act === 'press') return this.press(act);
    const { by, name } = act;
    const entry = ledger.passes.entries.get(name);
    if (!entry) return;
    if (act.act === 'revoke' && (await host.call(by, `DELETE /passes/${entry.id}`)))
      entry.isRevoked = true;
    if (act.act === 'confirm' && (await host.call(by, 'POST /passes/confirm', { ids: [entry.id] })))
      entry.isSuspended = false;
    if (act.act === 'replace')
      this.keep(
        { ...entry, by, isSuspended: false },
        await host.call(by, `POST /passes/${entry.id}/replace`),
      );
  }

  private async give(pass: Pass): Promise<void> {
    const { name, by, rooms, may, range, mixes, endS } = pass;
    const body = {
      name,
      players: keysOf(rooms, this.stage.rooms),
      may,
      mixes,
      volumeRange: range && { min: range[0], max: range[1] },
      expiresAt: endS && new Date(START_MS + endS * 1000).toISOString(),
    };
    this.keep(pass, await this.stage.host.call(by, 'POST /passes', body));
  }

  private keep<Given extends Pass>(pass: Given, made: MadePass | null): void {
    if (!made) return;
    const { id, token } = made;
    this.stage.ledger.passes.entries.set(pass.name, { ...pass, id, token });
    this.cards.set(pass.name, [token, ...(this.cards.get(pass.name) ?? [])]);
  }

  private async press(use: Use): Promise<void> {
    const { host, rooms, passOracle } = this.stage;
    const [token, room] = [this.cards.get(use.name)?.[use.isOldCard ? 1 : 0], rooms[use.room]];
    if (!token || !room || !host.isUp) return;
    const phones = use.phones ?? 1;
    const hear = passOracle.pressed({ use, room, token, open: phones, isDoomed: host.isDoomed });
    await host.press<PassRooms>(token, requestOf(use, room.key), phones, hear);
  }
}
