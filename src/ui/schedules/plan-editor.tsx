import { Trash2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { tap } from 'rxjs';
import { mixesOnOffer } from '../../domain/board/bulk-plan';
import type { Player } from '../../domain/players/player';
import { keysIn, piecesIn, planIn } from '../../domain/schedules/plan-form';
import { piecesOf, templatesFor, type Piece } from '../../domain/schedules/week';
import { namesOf, problemsIn } from '../../domain/shared/form';
import { pathTo } from '../../domain/shared/paths';
import { counted, namesText } from '../../domain/shared/text';
import { Planning } from '../../services/schedules/planning';
import { Button } from '../kit/controls/button';
import { Choice, TextField } from '../kit/controls/field';
import { Card, Muted, Row, Stack } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';
import { DraftNotice } from '../kit/form/draft-notice';
import { FormView, Outcome } from '../kit/form/form-view';
import { useService } from '../kit/hooks/services';
import { useAction } from '../kit/hooks/use-action';
import { useSubtitle } from '../kit/hooks/use-title';
import { FailureNotice, Notice } from '../kit/states/notice';
import styles from './editor.module.css';
import { LinkGate } from './link-gate';
import { listedOf } from './plan-parts';
import { PlayersField } from './players-field';
import { PreviewDialog } from './preview-dialog';
import { SoundInputs } from './sound-fields';
import { usePlanForm, type EditedPlan } from './use-plan-form';
import { useZoneMixes } from './use-zone-mixes';
import { WeekGrid } from './week-grid';

/** The choice of mixes comes from this many zones. The preview then checks them all. */
const SAMPLED_ZONES = 10;

interface Props extends EditedPlan {
  players: Player[];
  mayUnmute: boolean;
  onReload: () => void;
}

export function PlanEditor({ players, mayUnmute, onReload, ...edited }: Props) {
  const { base, stored, plans, zoneOf } = edited;
  useSubtitle(stored?.name ?? `New ${base.kind}`);
  const [planning, navigate] = [useService(Planning), useNavigate()];
  const deleting = useAction(`“${base.name}” was not deleted`);
  const [isPreviewing, setIsPreviewing] = useState(false);
  const leave = () => void navigate(pathTo('schedules'));

  const form = usePlanForm(edited, leave);
  const { values } = form;
  // Asked at the press, since an event can end while its form is open.
  const isValid = () => !namesOf(problemsIn(form.rulesFor(values), values)).length;

  const [listed] = useState(players);
  const sample = useMemo(
    () =>
      (values.players ? listedOf(keysIn(values.players), listed) : listed).slice(0, SAMPLED_ZONES),
    [values.players, listed],
  );
  const mixes = mixesOnOffer(useZoneMixes(sample)?.mixesByZone ?? new Map()).map(
    ({ name }) => name,
  );
  const pieces = piecesIn(values.pieces);
  const setPieces = (next: Piece[]) => form.change({ pieces: JSON.stringify(next) });

  function save() {
    setIsPreviewing(false);
    form.submit();
  }

  return (
    <Stack>
      {stored?.hasOthers && (
        <Notice
          title={`This ${base.kind} also covers players that are not yours, so you cannot change it.`}
        />
      )}
      {!!stored?.missing.length && (
        <Notice
          tone="warning"
          title={`Your account’s list lacks ${counted(stored.missing.length, 'player')} of this ${base.kind}`}
        >
          <p>{namesText(stored.missing)}</p>
          <p>A missing player is kept for 30 days, and goes on as planned when it returns.</p>
        </Notice>
      )}
      {form.isBehind && (
        <Notice tone="warning" title={`Somebody has changed this ${base.kind} since you began`}>
          <Row>
            <Button onClick={form.keepMine}>Keep my changes</Button>
            <Button onClick={form.discard}>Take theirs</Button>
          </Row>
        </Notice>
      )}
      <Card>
        <FormView
          form={{ ...form, submit: () => (isValid() ? setIsPreviewing(true) : form.submit()) }}
          id="plan"
        >
          <DraftNotice form={form} />
          <div className={styles.datedFields}>
            <TextField {...form.field('name')} dir="auto" autoComplete="off" />
            {base.kind === 'event' && (
              <TextField
                {...form.field('start')}
                type="datetime-local"
                hint="In each store’s own time"
              />
            )}
            {base.kind === 'event' && <TextField {...form.field('end')} type="datetime-local" />}
          </div>
          <PlayersField form={form} players={players} />
          {base.kind === 'event' && <SoundInputs form={form} mixes={mixes} />}
          {base.kind === 'event' && mayUnmute && (
            <div>
              <Choice
                type="checkbox"
                label="Unmute"
                checked={values.muted === 'false'}
                onChange={({ target }) => form.change({ muted: target.checked ? 'false' : '' })}
              />
              <Muted>
                Without this, a block that mutes keeps the room silent during the event.
              </Muted>
            </div>
          )}
        </FormView>
      </Card>
      {base.kind === 'schedule' && (
        <Card aria-label="Week">
          <Row>
            <span>Add from a template:</span>
            {Object.entries(templatesFor(mixes)).map(([name, blocks]) => (
              <Button key={name} onClick={() => setPieces([...pieces, ...piecesOf(blocks)])}>
                {name}
              </Button>
            ))}
          </Row>
          <WeekGrid pieces={pieces} mixes={mixes} onChange={setPieces} />
          {pieces.some(({ volume, muted }) => volume ?? muted) && (
            <Muted>If Autopilot stops during a block, its volume or mute stays as it is.</Muted>
          )}
        </Card>
      )}
      {(pieces.length > 0 || form.problems.pieces) && form.rules.pieces?.problem && (
        <Notice tone="error" title={form.rules.pieces.problem} />
      )}
      <Outcome explanation={form.explanation} takesFocus={false}>
        {form.mayBeOutdated && <Button onClick={onReload}>Load the latest</Button>}
      </Outcome>
      <FailureNotice title={`The ${base.kind} was not deleted`} failure={deleting.failure} />
      {!stored?.hasOthers && (
        <Row>
          <Button type="submit" form="plan" variant="primary" isBusy={form.isBusy}>
            Preview and save
          </Button>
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
      {isPreviewing && (
        <PreviewDialog
          plan={planIn(values, base)}
          plans={plans}
          zoneOf={zoneOf}
          players={players}
          onSave={save}
          onClose={() => setIsPreviewing(false)}
        />
      )}
    </Stack>
  );
}

function DeletePlan({ name, onDelete }: { name: string; onDelete: () => void }) {
  const [isAsking, setIsAsking] = useState(false);
  function confirm() {
    setIsAsking(false);
    onDelete();
  }
  return (
    <>
      <Button icon={Trash2} aria-haspopup="dialog" onClick={() => setIsAsking(true)}>
        Delete
      </Button>
      {isAsking && (
        <Dialog title={`Delete “${name}”?`} onClose={() => setIsAsking(false)}>
          <LinkGate>
            <>
              <p>Whatever it is doing now is put back.</p>
              <Button variant="primary" onClick={confirm}>
                Yes, delete it
              </Button>
            </>
          </LinkGate>
        </Dialog>
      )}
    </>
  );
}
