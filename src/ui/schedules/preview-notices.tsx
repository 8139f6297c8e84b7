import type { Player } from '../../domain/players/player';
import { soundsOf, type Plan } from '../../domain/schedules/plan';
import { storeNamesOf } from '../../domain/schedules/plan-coverage';
import type { Preview } from '../../domain/schedules/plan-preview';
import { counted, namesText } from '../../domain/shared/text';
import { Notice } from '../kit/states/notice';

const MOST_MUTED_EVENTS = 3;
const MOST_STORES_NAMED = 50;

interface Props {
  plan: Plan;
  preview: Preview;
}

export function MutedNotices({ plan, preview }: Props) {
  const muted = [...preview.muted];
  const more = muted.slice(MOST_MUTED_EVENTS).map(([{ name }]) => name);
  return (
    <>
      {muted.slice(0, MOST_MUTED_EVENTS).map(([event, some]) => (
        <Notice
          key={event.id}
          tone="warning"
          title={`“${event.name}” will be muted in ${counted(some.length, 'room')}`}
        >
          <p dir="auto">{namesText(some.map(({ title }) => title))}</p>
          <p>{`${event.id === plan.id ? 'Another plan' : `This ${plan.kind}`} mutes during some or all of it, by a block or while the store is closed. For it to be heard then, tick Unmute in the event.`}</p>
        </Notice>
      ))}
      {more.length > 0 && (
        <Notice tone="warning" title={`${counted(more.length, 'more event')} will be muted too`}>
          <p dir="auto">{namesText(more)}</p>
        </Notice>
      )}
    </>
  );
}

const Rivals = ({ title, rivals }: { title: string; rivals: Map<Plan, Player[]> }) =>
  rivals.size > 0 && (
    <Notice title={title}>
      {[...rivals].map(([{ id, name }, players]) => (
        <p key={id} dir="auto">
          {`“${name}”, in ${counted(players.length, 'room')}: ${namesText(storeNamesOf(players), MOST_STORES_NAMED)}`}
        </p>
      ))}
    </Notice>
  );

/** Where it does not run, what it displaces, and what may not be as meant. */
export const ReachNotices = ({ plan, preview }: Props) => (
  <>
    <Rivals
      title={
        plan.kind === 'schedule'
          ? `This schedule does not run where another wins${soundsOf(plan).some(({ volumeRange }) => volumeRange) ? ', though its range holds' : ''}`
          : 'Another event wins what both set'
      }
      rivals={preview.outrankedBy}
    />
    <Rivals title={`This ${plan.kind} takes the place of`} rivals={preview.displaces} />
    {preview.warnings.map((text) => (
      <Notice key={text} tone="warning">
        <p dir="auto">{text}</p>
      </Notice>
    ))}
    {[...preview.leftOut].map(([reason, some]) => (
      <Notice key={reason} tone="warning" title={`${counted(some.length, 'player')}: ${reason}`}>
        <p dir="auto">{namesText(some.map(({ title }) => title))}</p>
      </Notice>
    ))}
  </>
);

export const ClashNotice = ({ plan, preview: { clashes, canMove } }: Props) =>
  clashes.length > 0 && (
    <Notice
      tone={canMove ? 'warning' : 'error'}
      title={`Another ${plan.kind} has some of these stores`}
    >
      {clashes.map((text, index) => (
        <p key={index} dir="auto">
          {text}
        </p>
      ))}
      <p>
        {canMove
          ? `To save this ${plan.kind}, move them to it. The preview shows them as moved.`
          : 'You cannot take stores out of a plan that you may not change.'}
      </p>
    </Notice>
  );
