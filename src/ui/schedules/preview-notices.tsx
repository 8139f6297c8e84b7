import type { Player } from '../../domain/players/player';
import { soundsOf, type Plan } from '../../domain/schedules/plan';
import type { Preview } from '../../domain/schedules/plan-preview';
import { counted, namesText } from '../../domain/shared/text';
import { Notice } from '../kit/states/notice';
import styles from './editor.module.css';
import { PassedOver } from './passed-over';
import { StoreLinks } from './store-links';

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
          <p>
            <StoreLinks players={some} namesRooms />
          </p>
          <p>{`${event.id === plan.id ? 'Another plan' : `This ${plan.kind}`} mutes the music during some or all of it. To hear the event, set its Mute to Unmuted.`}</p>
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
          <span>{`“${name}”, in ${counted(players.length, 'room')}: `}</span>
          <StoreLinks players={players} most={MOST_STORES_NAMED} />
        </p>
      ))}
    </Notice>
  );

/** Where it does not run, what it displaces, and what may not be as meant. */
export const ReachNotices = ({ plan, preview, passedOver }: Props & { passedOver: Player[] }) => (
  <>
    <Rivals
      title={
        plan.kind === 'schedule'
          ? `Some rooms keep their own schedule${soundsOf(plan).some(({ volumeRange }) => volumeRange) ? ', but get this volume range' : ''}`
          : 'Another event overrides this one where both set the same thing'
      }
      rivals={preview.outrankedBy}
    />
    <Rivals title={`This ${plan.kind} replaces`} rivals={preview.displaces} />
    {preview.warnings.map((text) => (
      <Notice key={text} tone="warning">
        <p dir="auto">{text}</p>
      </Notice>
    ))}
    {(preview.leftOut.size > 0 || passedOver.length > 0) && (
      <Notice
        tone={preview.leftOut.size ? 'warning' : undefined}
        title={`Some rooms will miss all or part of this ${plan.kind}`}
      >
        <ul className={styles.reasons}>
          {[...preview.leftOut].map(([reason, some]) => (
            <li key={reason}>
              {some.length > 1 && <span>{`${counted(some.length, 'room')}: `}</span>}
              <StoreLinks players={some} namesRooms />
              <p dir="auto">{reason}</p>
            </li>
          ))}
          {passedOver.length > 0 && (
            <li>
              <PassedOver players={passedOver} />
            </li>
          )}
        </ul>
      </Notice>
    )}
  </>
);

export const ClashNotice = ({ plan, preview: { clashes, canMove } }: Props) =>
  clashes.length > 0 && (
    <Notice
      tone={canMove ? 'warning' : 'error'}
      title={`Another ${plan.kind} already runs in some of these stores`}
    >
      {clashes.map((text, index) => (
        <p key={index} dir="auto">
          {text}
        </p>
      ))}
      <p>
        {canMove
          ? `To save this ${plan.kind}, move them to it. The preview shows them as moved.`
          : 'You are not allowed to change that plan, so its stores cannot be moved.'}
      </p>
    </Notice>
  );
