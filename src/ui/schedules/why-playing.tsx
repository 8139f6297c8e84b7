import { Fragment } from 'react';
import { Link } from 'react-router-dom';
import type { HeldSetting, NamedPlan, PlayerStatus } from '../../contract/autopilot/players';
import type { CommandKind } from '../../domain/playback/command';
import type { Player } from '../../domain/players/player';
import { rangeParts, rankText, storeText } from '../../domain/schedules/why';
import { isTakenOver, valueText } from '../../domain/schedules/wording';
import { pathTo } from '../../domain/shared/paths';
import styles from './schedule-line.module.css';

const LABELS: Record<CommandKind, string> = { mix: 'Mix', volume: 'Volume', mute: 'Sound' };

/** The plans behind what a room plays, and those that they beat. */
export function WhyPlaying({ status, player }: { status: PlayerStatus; player: Player }) {
  const { settings, schedule, range } = status;
  const store = storeText(status);
  const isIdle = !settings.some(({ plan }) => plan.kind === 'schedule');
  return (
    <details className={styles.why}>
      <summary>Why is it playing this?</summary>
      <dl>
        {[...settings].reverse().map((setting) => (
          <Setting
            key={setting.kind}
            setting={setting}
            isByHand={isTakenOver({ ...status, settings: [setting] }, player)}
          />
        ))}
        {schedule && (
          <>
            <dt>Schedule</dt>
            <dd>
              <RankedPlan plan={schedule.plan} />, runs here
              {isIdle && ', but sets no mix or volume now'}.
              <Beats plans={schedule.beats} />
            </dd>
          </>
        )}
        {store && (
          <>
            <dt>Hours</dt>
            <dd>{store}</dd>
          </>
        )}
        {range && (
          <>
            <dt>Range</dt>
            <dd>
              {rangeParts(range).map(({ plan, allows }) => (
                <Fragment key={allows}>
                  <RankedPlan plan={plan} />, allows {allows}.{' '}
                </Fragment>
              ))}
              That holds for a change by hand too.
            </dd>
          </>
        )}
      </dl>
    </details>
  );
}

function Setting({ setting, isByHand }: { setting: HeldSetting; isByHand: boolean }) {
  const { kind, value, name, plan, beats } = setting;
  return (
    <>
      <dt>{LABELS[kind]}</dt>
      <dd>
        {isByHand && (
          <>
            <strong>Changed by hand.</strong> Planned:{' '}
          </>
        )}
        <bdi className={styles.value}>{kind === 'volume' ? `${value}%` : valueText(value)}</bdi>
        {', from '}
        {plan.name !== null && name !== plan.name && (
          <>
            “<bdi>{name}</bdi>” in{' '}
          </>
        )}
        <RankedPlan plan={plan} isWithin />.
        <Beats plans={beats} />
      </dd>
    </>
  );
}

/** `isWithin` a sentence, and not at its start. */
function RankedPlan({ plan, isWithin }: { plan: NamedPlan; isWithin?: boolean }) {
  return (
    <>
      {plan.id === null ? (
        `${isWithin ? 'a' : 'A'} plan that you cannot see`
      ) : (
        <Link to={pathTo('plan', plan.id)} dir="auto">
          {plan.name}
        </Link>
      )}
      , {rankText(plan)}
    </>
  );
}

const Beats = ({ plans }: { plans: NamedPlan[] }) =>
  plans.map((plan, index) => (
    <Fragment key={plan.id ?? index}>
      {index ? ', and ' : ' It beats '}
      <RankedPlan plan={plan} isWithin />
      {index === plans.length - 1 && '.'}
    </Fragment>
  ));
