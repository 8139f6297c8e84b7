import { tokensReply } from '../../src/adapters/account/account-replies';
import { openEnvelope } from '../../src/adapters/http/envelope';
import type { FormFields } from '../../src/adapters/http/form';
import { parseReply } from '../../src/adapters/http/schema';
import type { Player } from '../../src/domain/players/player';
import { asFailure, isUsersInput } from '../../src/domain/shared/failure';
import type { Caller } from './caller';
import { fatal, note, type Remark } from './summary';

type Listed = Pick<Player, 'track' | 'lastFive' | 'lastCheckin'>;

/** What a list lacks that Autopilot's history is made from. */
function lacksOf(players: Listed[]): string[] {
  const current = players.flatMap(({ track }) => track ?? []);
  const earlier = players.flatMap(({ lastFive }) => lastFive);
  const isTimed = (tracks: typeof current) => tracks.some(({ startedAtS }) => startedAtS !== null);
  return Object.entries({
    'no lastCheckin, so uptime stays unknown': players.every(
      ({ lastCheckin }) => lastCheckin === null,
    ),
    'no currentTrack': !current.length,
    'no playingAt in currentTrack': current.length > 0 && !isTimed(current),
    'no lastFive, so play history has only the track at each poll': !earlier.length,
    'no playingAt in lastFive, so those tracks are left out of play history':
      earlier.length > 0 && !isTimed(earlier),
  }).flatMap(([lack, isSo]) => (isSo ? lack : []));
}

/** Null if that could not be told. */
async function outlivesAnotherSignIn(caller: Caller, user: FormFields): Promise<boolean | null> {
  const isSignedIn = async () => {
    const { answer } = await caller.get(caller.url('/user'));
    try {
      openEnvelope(answer);
      return true;
    } catch (error) {
      if (isUsersInput(asFailure(error))) return false;
      throw error;
    }
  };
  try {
    if (!(await isSignedIn())) return null;
    parseReply(tokensReply, openEnvelope((await caller.signIn('/login', user)).answer));
    return await isSignedIn();
  } catch {
    return null;
  }
}

/** These fail the check only for a deployment that has Autopilot. It goes last, since it may end the check's sign-in. */
export async function autopilotRemarks(
  caller: Caller,
  user: FormFields,
  players: Listed[],
  isUsed: boolean,
): Promise<Remark[]> {
  const amiss = isUsed ? fatal : note;
  const lacks = lacksOf(players);
  const outlives = await outlivesAnotherSignIn(caller, user);
  return [
    !players.length
      ? note('For Autopilot: the list has no player, so it is not known how full it is.')
      : lacks.length
        ? amiss(`For Autopilot: the list has ${lacks.join('; ')}.`)
        : note(
            'For Autopilot: the list has check-ins, current tracks and the last five, with their times.',
          ),
    outlives === false
      ? amiss(
          'For Autopilot: a second sign-in ends the first, so it and its user would sign each other out.',
        )
      : note(
          outlives
            ? 'For Autopilot: a second sign-in leaves the first working.'
            : 'For Autopilot: it could not be told whether a second sign-in ends the first.',
        ),
  ];
}
