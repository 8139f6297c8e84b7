import { Fragment } from 'react';
import { Link } from 'react-router-dom';
import type { HeldSetting, NamedPlan, PlayerStatus } from '../../contract/autopilot/players';
import type { CommandKind } from '../../domain/playback/command';
import { isSteerable, type Player } from '../../domain/players/player';
import { noMusicText, rangeParts, rankAfterName, storeText } from '../../domain/schedules/why';
import { isTakenOver, passText, valueText } from '../../domain/schedules/wording';
import { pathTo } from '../../domain/shared/paths';
import styles from './schedule-line.module.css';

const LABELS: Record<CommandKind, string> = { mix: 'Mix', volume: 'Volume', mute: 'Sound' };

/** The plans behind what a room plays, and those that they beat. */
export function WhyPlaying({ status, player }: { status: PlayerStatus; player: Player }) {
  const { settings, schedule, range } = status;
  const store = storeText(status);
  const isIdle = !settings.some(({ plan }) => plan.kind === 'schedule');
  const hasNoMusic = isSteerable(player) && !player.track;
  return (
    <details className={styles.why}>
      <summary>{hasNoMusic ? 'Why is there no music?' : 'Why is it playing this?'}</summary>
      <dl>
        {hasNoMusic && (
          <>
            <dt>Music</dt>
            <dd>{noMusicText(status)}</dd>
          </>
        )}
        {[...settings].reverse().map((setting) => (
          <Setting
            key={setting.kind}
            setting={setting}
            isByHand={isTakenOver({ ...status, settings: [setting] }, player)}
          />
        ))}
        {schedule && !(hasNoMusic && isIdle) && (
          <>
            <dt>Schedule</dt>
            <dd>
              <RankedPlan
                plan={schedule.plan}
                then={`, runs here${isIdle ? ', but sets no mix or volume now' : ''}.`}
              />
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
                <RankedPlan key={allows} plan={plan} then={`, allows ${allows}. `} />
              ))}
              <span>This also applies to changes by hand.</span>
            </dd>
          </>
        )}
      </dl>
    </details>
  );
}

function Setting({ setting, isByHand }: { setting: HeldSetting; isByHand: boolean }) {
  const { kind, value, name, plan, beats } = setting;
  const block = plan.name === null || name === plan.name ? '' : `“${name}” in `;
  return (
    <>
      <dt>{LABELS[kind]}</dt>
      <dd>
        {isByHand && <span>Changed by hand. Planned: </span>}
        <bdi className={styles.value}>{kind === 'volume' ? `${value}%` : valueText(value)}</bdi>
        <span>{`, from ${block}`}</span>
        <RankedPlan plan={plan} then="." isWithin />
        <Beats plans={beats} />
      </dd>
    </>
  );
}

interface RankedProps {
  plan: NamedPlan;
  /** How the sentence goes on. */
  then: string;
  /** It does not start the sentence. */
  isWithin?: boolean;
}

const RankedPlan = ({ plan, then, isWithin }: RankedProps) =>
  plan.kind === 'pass' ? (
    <span>{passText(plan.name) + then}</span>
  ) : (
    <>
      {plan.id === null ? (
        <span>{`${isWithin ? 'a' : 'A'} plan that you cannot see`}</span>
      ) : (
        <Link to={pathTo('plan', plan.id)} dir="auto">
          {plan.name}
        </Link>
      )}
      <span>{rankAfterName(plan) ? rankAfterName(plan) + then : then.replace(/^,/, '')}</span>
    </>
  );

const Beats = ({ plans }: { plans: NamedPlan[] }) =>
  plans.map((plan, index) => (
    <Fragment key={plan.id ?? index}>
      <span>{index ? ' and ' : ' It overrides '}</span>
      <RankedPlan plan={plan} then={index < plans.length - 1 ? ',' : '.'} isWithin />
    </Fragment>
  ));
