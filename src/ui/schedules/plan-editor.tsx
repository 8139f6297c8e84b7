import { useMemo, useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { tap } from 'rxjs';
import type { SharedGroup } from '../../contract/autopilot/groups';
import type { SeenPlan } from '../../contract/autopilot/plans';
import { playerKey, type Player } from '../../domain/players/player';
import type { RoomFacts } from '../../domain/schedules/occurrences';
import { coveredBy, passedOverBy, staysTheirs } from '../../domain/schedules/plan-coverage';
import { coverageIn, piecesIn, planIn } from '../../domain/schedules/plan-form';
import { timeZonesText } from '../../domain/schedules/plan-wording';
import { rangeIn } from '../../domain/schedules/sound-form';
import { namesOf, problemsIn } from '../../domain/shared/form';
import { pathTo } from '../../domain/shared/paths';
import { counted, namesText } from '../../domain/shared/text';
import { OpeningHours } from '../../services/schedules/opening-hours';
import { Planning } from '../../services/schedules/planning';
import { Button, buttonClass } from '../kit/controls/button';
import { TextField } from '../kit/controls/field';
import { Row, Stack } from '../kit/controls/layout';
import { DraftNotice } from '../kit/form/draft-notice';
import { FormView, Outcome } from '../kit/form/form-view';
import { useService } from '../kit/hooks/services';
import { useAction } from '../kit/hooks/use-action';
import { useSubtitle } from '../kit/hooks/use-title';
import { FailureNotice, Notice } from '../kit/states/notice';
import { CoverageField } from './coverage-field';
import { DeletePlan } from './delete-plan';
import { EditorPart } from './editor-part';
import styles from './editor.module.css';
import { EventSound, EventTimes } from './event-fields';
import { OwnershipBar } from './ownership-bar';
import { MOVE_LABEL, PreviewDialog } from './preview-dialog';
import { StandingFields } from './standing-fields';
import { usePlanForm, type EditedPlan } from './use-plan-form';
import { useSoundContext } from './use-sound-context';
import { WeekCard } from './week-card';

const ABOVE_THE_WEEK = ['name', 'players', 'group'];

interface Props extends EditedPlan {
  plans: SeenPlan[];
  factsOf: (player: Player) => RoomFacts;
  groups: SharedGroup[];
  players: Player[];
  onReload: () => void;
}

export function PlanEditor(props: Props) {
  const { base, stored, plans, factsOf, groups, players, onReload } = props;
  useSubtitle(stored?.name ?? props.prefill?.name ?? `New ${base.kind}`);
  const [planning, hours] = [useService(Planning), useService(OpeningHours)];
  const navigate = useNavigate();
  const deleting = useAction(`“${base.name}” was not deleted`);
  const [isPreviewing, setIsPreviewing] = useState(false);
  const leave = () => void navigate(pathTo('schedules'));

  const chain = useMemo(() => ({ players, groups, stored }), [players, groups, stored]);
  const zones = useMemo(
    () => new Map(players.map((player) => [playerKey(player), factsOf(player).timeZone])),
    [players, factsOf],
  );
  const form = usePlanForm(props, chain, (key) => zones.get(key) ?? hours.fallbackZone(), leave);
  const { values, attempt } = form;
  // Asked at the press, since an event can end while its form is open.
  const isValid = () => !namesOf(problemsIn(form.rulesFor(values), values)).length;
  const submit = () => (isValid() ? setIsPreviewing(true) : form.save(false));

  const { cover, players: keys, group, except } = values;
  const [coverage, covered, passedOver] = useMemo(() => {
    const chosen = coverageIn({ cover, players: keys, group, except }, base);
    return [chosen, coveredBy(chosen, chain), passedOverBy(chosen, chain)] as const;
  }, [cover, keys, group, except, base, chain]);
  const context = { ...useSoundContext(players, covered), range: rangeIn(values) };
  const clocks = useMemo(
    () => timeZonesText(covered.map((player) => factsOf(player).timeZone)),
    [covered, factsOf],
  );
  const hasPieces = piecesIn(values.pieces).length > 0;

  function save(move: boolean) {
    setIsPreviewing(false);
    form.save(move);
  }

  const nameField = (
    <TextField
      {...form.field('name')}
      className={styles.name}
      dir="auto"
      autoComplete="off"
      placeholder={base.kind === 'event' ? 'Holiday party' : 'Summer week'}
    />
  );
  const coverageField = (
    <CoverageField
      form={form}
      chain={chain}
      covered={covered}
      passedOver={passedOver}
      except={coverage.except}
    />
  );

  return (
    <div className={styles.editor}>
      {stored && <OwnershipBar plan={stored} players={players} onChanged={onReload} />}
      {stored?.hasOthers && (
        <Notice
          title={`This ${base.kind} also runs in rooms that are not yours, so you cannot change it.`}
        />
      )}
      {!!stored?.missing.length && (
        <Notice
          tone="warning"
          title={`This ${base.kind} has ${counted(stored.missing.length, 'room')} that your account no longer shows`}
        >
          <p>{namesText(stored.missing)}</p>
          <p>A missing room is kept for 30 days, and follows the plan again if it comes back.</p>
        </Notice>
      )}
      {form.isBehind && (
        <Notice tone="warning" title={`Somebody has changed this ${base.kind} since you began`}>
          <Row>
            <Button onClick={form.keepMine}>Keep my changes</Button>
            <Button onClick={form.discard}>Use their version</Button>
          </Row>
        </Notice>
      )}
      <FormView form={{ ...form, submit }} id="plan">
        <DraftNotice form={form} />
        {base.kind === 'event' ? (
          <>
            <EditorPart title="Name and time" about={clocks}>
              {nameField}
              <EventTimes form={form} />
            </EditorPart>
            <EditorPart
              title="Where"
              about="If events overlap, one for chosen rooms overrides a group’s, which overrides one for every store."
            >
              {coverageField}
            </EditorPart>
            <EditorPart
              title="What plays"
              about="Set only what should change. It goes back when the event ends."
            >
              <EventSound form={form} context={context} />
            </EditorPart>
          </>
        ) : (
          <EditorPart
            title="Name and stores"
            about="A room’s own schedule overrides its group’s, which overrides the default for every store."
          >
            {nameField}
            {coverageField}
          </EditorPart>
        )}
      </FormView>
      {base.kind === 'schedule' && (
        <>
          <WeekCard
            form={form}
            context={context}
            players={covered.length ? covered : players}
            factsOf={factsOf}
            clocks={clocks}
          />
          {/* A second element of the same form, since the week's dialogs have forms of their own. */}
          <FormView
            form={{
              attempt: attempt?.faulty.some((name) => ABOVE_THE_WEEK.includes(name))
                ? null
                : attempt,
              isBusy: false,
              failure: null,
              submit,
            }}
            isLocked={form.isBusy}
          >
            <StandingFields form={form} context={context} />
          </FormView>
        </>
      )}
      <Stack className={styles.footer}>
        {!hasPieces && form.problems.pieces && (
          <Notice tone="error" title={form.problems.pieces}>
            <p>
              Choose a template, or press + under a day. A schedule can also have only a volume
              range, or only a setting for when the store is closed.
            </p>
          </Notice>
        )}
        {hasPieces && form.rules.pieces?.problem && (
          <Notice tone="error" title={form.rules.pieces.problem} />
        )}
        <Outcome explanation={form.explanation} takesFocus={false}>
          {form.mayBeOutdated && <Button onClick={onReload}>Load the latest</Button>}
          {form.mayMove && (
            <>
              <p>
                You can move those stores to this plan. If that leaves the other plan with no
                stores, it is paused.
              </p>
              <Button onClick={() => save(true)}>{MOVE_LABEL}</Button>
            </>
          )}
        </Outcome>
        <FailureNotice title={`The ${base.kind} was not deleted`} failure={deleting.failure} />
        {!stored?.hasOthers && (
          <Row>
            <Button type="submit" form="plan" variant="primary" isBusy={form.isBusy}>
              Preview and save
            </Button>
            <Link to={pathTo('schedules')} className={buttonClass('quiet')} onClick={form.discard}>
              Cancel
            </Link>
            {stored && (
              <DeletePlan
                name={stored.name}
                onDelete={() =>
                  deleting.run(() => planning.remove(stored).pipe(tap(form.discard), tap(leave)))
                }
              />
            )}
          </Row>
        )}
      </Stack>
      {isPreviewing && (
        <PreviewDialog
          plan={{ ...planIn(values, base), players: covered.map(playerKey) }}
          isStopped={!!stored && !stored.isRunning && staysTheirs(coverage, stored)}
          passedOver={passedOver}
          plans={plans}
          factsOf={factsOf}
          players={players}
          onSave={save}
          onClose={() => setIsPreviewing(false)}
        />
      )}
    </div>
  );
}
