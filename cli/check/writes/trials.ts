// Each trial is planned from a fresh report, so that it knows what to put back.
import { concat, map, of, type Observable } from 'rxjs';
import type { User } from '../../../src/domain/account/user';
import { isCarriedOut, obstacleTo, type Command } from '../../../src/domain/playback/command';
import { DAILY, isOnDaily, type Mix } from '../../../src/domain/playback/mix';
import { durationsOf, playbackOf } from '../../../src/domain/playback/mix-choices';
import { LOWEST_STEP, nearestStep, percentAt, stepsFor } from '../../../src/domain/playback/volume';
import type { Player } from '../../../src/domain/players/player';
import { NO_OPINION, type Opinion } from '../../../src/domain/players/track';
import { hasNote } from '../../../src/domain/votes/opinion';
import { heardOn, mayVoteOn } from '../../../src/domain/votes/vote-subject';
import type { Session } from './session';

export interface Step {
  /** For a person who may have to do it by hand. */
  what: string;
  write$: Observable<unknown>;
  isShown$: Observable<boolean>;
}

/** A change and its undoing, or why it cannot be tried. */
type Plan = { change: Step; putBack: Step } | string;

export interface Trial {
  name: string;
  /** The rows of docs/assumptions.md that a change in the report bears out. */
  assumptions: string[];
  /** The portal copes with a report that never shows it. */
  mayStayUnseen?: boolean;
  plan(session: Session, player: Player, user: User): Observable<Plan>;
}

const COMMENT = 'A test by roomtone check. It removes this by itself.';

const OBSTACLES = {
  offline: 'the player is offline',
  pending: 'the player is pending and offline',
  'shut-down': 'the player is shut down',
  'wrong-type': 'only player types 1 and 2 have a volume',
  'no-permission': 'this user lacks the permission',
};

function describe(command: Command): string {
  if (command.kind === 'volume') return `set the volume to ${command.percent}`;
  if (command.kind === 'mute') return command.muted ? 'mute' : 'unmute';
  const { mixId, name } = command.playback;
  return mixId === DAILY.mixId ? 'return to the daily mix' : `play ${name} once, from its start`;
}

function commands(session: Session, player: Player, user: User, to: Command, back: Command): Plan {
  const obstacle = obstacleTo(to.kind, player, user);
  const step = (command: Command): Step => ({
    what: describe(command),
    write$: session.playback.send(player, command),
    isShown$: session.players
      .one(player)
      .pipe(map((now) => !!now && isCarriedOut(command, now, session.config.volumeTables))),
  });
  return obstacle ? OBSTACLES[obstacle] : { change: step(to), putBack: step(back) };
}

/** For a trial on the playing track. `steps` gets the opinion that the server holds. */
function onTrack(
  steps: (tools: ReturnType<typeof toolsFor>, before: Opinion) => Plan,
): Trial['plan'] {
  return (session, player) => {
    const { track, zoneId } = player;
    if (!track || !zoneId || !mayVoteOn(player, track)) {
      return of('the player is playing nothing that can be voted on');
    }
    const tools = toolsFor(session, heardOn(player, track), zoneId);
    return tools.held$.pipe(map((before) => steps(tools, before)));
  };
}

function toolsFor({ votes }: Session, subject: ReturnType<typeof heardOn>, zoneId: string) {
  const { code, title } = subject.track;
  const held$ = votes.inZone(zoneId, [code]).pipe(map((all) => all.get(code) ?? NO_OPINION));
  const step = (what: string, write$: Observable<unknown>, wanted: Partial<Opinion>): Step => ({
    what: `${what} on ${title}`,
    write$,
    isShown$: held$.pipe(
      map((held) => JSON.stringify({ ...held, ...wanted }) === JSON.stringify(held)),
    ),
  });
  return { votes, subject, held$, step };
}

const COMMAND_ID =
  '`location_zone_player_id` is `locationZonePlayerId`, or the foreign id where that is null';

export const TRIALS: Trial[] = [
  {
    name: 'volume',
    assumptions: [COMMAND_ID, "Forms use PHP's brackets, with booleans as 1 and 0"],
    plan(session, player, user) {
      if (!player.volume) return of('the player reports no volume to go back to');
      const steps = stepsFor(player.model, session.config.volumeTables);
      const step = nearestStep(steps, player.volume);
      // Down where it can be: somebody may be in the room.
      const percent = percentAt(steps, step > LOWEST_STEP ? step - 1 : step + 1);
      const volume = (percent: number): Command => ({ kind: 'volume', percent });
      return of(commands(session, player, user, volume(percent), volume(player.volume)));
    },
  },
  {
    name: 'mute',
    assumptions: [
      'Mute is `mute=1` or `mute=0`, sent alone',
      'A report shows mute in `clientDidSetMuted`',
    ],
    mayStayUnseen: true,
    plan(session, player, user) {
      const mute = (muted: boolean): Command => ({ kind: 'mute', muted });
      return of(commands(session, player, user, mute(!player.muted), mute(player.muted)));
    },
  },
  {
    name: 'vote',
    assumptions: [
      "Love and leave on a playing track use `/station/vote`, with the player's `stationCode`",
      '`votes.vote` is 1 for love and 2 for leave',
    ],
    plan: onTrack(({ votes, subject, step }, before) => {
      // Never "leave", which a player may act on.
      const vote = before.vote === 'love' ? null : 'love';
      const back = before.vote ?? (hasNote(before) ? 'neutral' : 'remove');
      return {
        change: step(`vote ${vote ?? 'neutral'}`, votes.vote(subject, vote ?? 'neutral'), { vote }),
        putBack: step(
          before.vote ? `vote ${before.vote}` : 'take back the vote',
          votes.vote(subject, back),
          before,
        ),
      };
    }),
  },
  {
    name: 'comment',
    assumptions: ["A comment is read back with the zone's votes"],
    plan: onTrack(({ votes, subject, step }, before) => {
      const note = { reasonId: null, comment: COMMENT };
      const undo$ = concat(
        before.comment ? [] : votes.deleteNotePart(subject, 'comment'),
        hasNote(before) ? votes.saveNote(subject, before) : [],
      );
      return {
        change: step('comment', votes.saveNote(subject, note), { comment: COMMENT }),
        putBack: step(before.comment ? 'restore the comment' : 'delete the comment', undo$, before),
      };
    }),
  },
  {
    name: 'mix',
    assumptions: [
      'A report shows a mix by its id in `currentCustomListId`',
      'Returning to the daily mix is a switch to `auto`',
    ],
    plan(session, player, user) {
      if (!player.zoneId) return of('the player has no zone');
      const once = (mix: Mix): Command => ({
        kind: 'mix',
        playback: playbackOf(mix, player, durationsOf(mix)[0], false),
      });
      const daily: Command = { kind: 'mix', playback: DAILY };
      return session.playback.mixes(player.zoneId).pipe(
        map(({ rows }) => {
          const [first] = rows;
          const playing = rows.find(({ id }) => id === player.mixId);
          if (playing) return commands(session, player, user, daily, once(playing));
          if (!isOnDaily(player)) return 'what the player is playing could not be put back';
          return first
            ? commands(session, player, user, once(first), daily)
            : 'the zone has no mix';
        }),
      );
    },
  },
];
