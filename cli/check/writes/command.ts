import { firstValueFrom } from 'rxjs';
import type { User } from '../../../src/domain/account/user';
import { playerKey, type PlayerRef } from '../../../src/domain/players/player';
import type { Config } from '../../../src/domain/shared/config';
import { valueOf } from '../../../src/domain/shared/remote';
import { settled } from '../../../src/services/shared/stream';
import { wholeNumber, type Given } from '../../flags';
import { UsageError } from '../../usage-error';
import type { Caller } from '../caller';
import { printable } from '../printable';
import { fatal, type Remark } from '../summary';
import type { Terminal } from '../terminal';
import { tryWrites, type WriteFinding } from './run';
import { openSession } from './session';
import { writeLines, writeRemarks } from './summary';

const DEFAULT_WAIT_S = 60;

export const WRITE_FLAGS = {
  writes: { help: 'Also change one test player, and put it back. It never pays' },
  player: { value: 'TYPE-ID', help: 'That player, as its type and foreign id: 1-101' },
  yes: { help: 'Do not ask before the writes' },
  wait: {
    value: 'SECONDS',
    help: `How long a change may take to show: ${DEFAULT_WAIT_S} by default`,
  },
};

interface WriteOrder {
  player: PlayerRef;
  isConfirmed: boolean;
  waitMs: number;
}

export function writeOrderIn(given: Given<typeof WRITE_FLAGS>): WriteOrder | null {
  if (given.writes === undefined) {
    const stray = (['player', 'yes', 'wait'] as const).find((name) => given[name] !== undefined);
    if (stray) throw new UsageError(`--${stray} goes with --writes.`);
    return null;
  }
  const [, typeId, foreignId] = /^(\d+)-(\w+)$/.exec(given.player ?? '') ?? [];
  if (!foreignId)
    throw new UsageError('Name the test player by type and foreign id: --writes --player 1-101');
  return {
    player: { typeId: Number(typeId), foreignId },
    isConfirmed: given.yes !== undefined,
    waitMs: wholeNumber('--wait', given.wait ?? String(DEFAULT_WAIT_S), 1, 600) * 1000,
  };
}

export async function checkWrites(
  order: WriteOrder,
  { caller, config, user }: { caller: Caller; config: Config; user: User | undefined },
  terminal: Terminal,
): Promise<{ findings: WriteFinding[]; remarks: Remark[] }> {
  const none = (why: string) => ({ findings: [], remarks: [fatal(`No write was tried: ${why}.`)] });
  if (!user) return none('the user could not be read');
  const session = openSession(caller, config);
  const player = valueOf(await firstValueFrom(session.players.one(order.player).pipe(settled())));
  if (!player) return none(`player ${playerKey(order.player)} could not be read on this account`);

  const name = `"${printable(player.title)}" (${playerKey(player)})`;
  const question = `This changes the volume, mute, a vote, a comment and the mix of ${name}, and puts each back. People there will hear it. Go on?`;
  if (!order.isConfirmed && !(await terminal.confirm(question)))
    return none('it was not confirmed');

  terminal.print(`\nWrites to ${name}`);
  return terminal.guard(async (signal) => {
    const run = { ...order, session, user, clock: terminal.clock, signal };
    const findings = await tryWrites(run, (finding) => terminal.print(writeLines(finding)));
    const stopped = signal.aborted ? [fatal('The check was interrupted.')] : [];
    return { findings, remarks: [...writeRemarks(findings), ...stopped] };
  });
}
