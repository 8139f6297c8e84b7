import { useMemo, useState } from 'react';
import { tap } from 'rxjs';
import type { SharedGroup } from '../../contract/autopilot/groups';
import type { Player } from '../../domain/players/player';
import {
  playersAfter,
  storeIndexOf,
  storesIn,
  withStores,
  type GroupStore,
} from '../../domain/schedules/group-stores';
import { keysIn } from '../../domain/schedules/plan-form';
import { explainWrite } from '../../domain/shared/explanation';
import { required } from '../../domain/shared/form';
import { SharedGroups } from '../../services/schedules/shared-groups';
import { Toasts } from '../../services/shared/toasts';
import { Button } from '../kit/controls/button';
import { TextField } from '../kit/controls/field';
import { Muted, Row } from '../kit/controls/layout';
import { DraftNotice } from '../kit/form/draft-notice';
import { FormView, Outcome } from '../kit/form/form-view';
import { useForm } from '../kit/form/use-form';
import { useService } from '../kit/hooks/services';
import { useAction } from '../kit/hooks/use-action';
import { FailureNotice, Notice } from '../kit/states/notice';
import { GroupStoresField } from './group-stores-field';

type Base = Pick<SharedGroup, 'name' | 'players'> & Partial<Pick<SharedGroup, 'id' | 'revision'>>;
type Fields = Record<'name' | 'added' | 'removed', string>;

const BLANK: Base = { name: '', players: [] };

const changesIn = ({ added, removed }: Omit<Fields, 'name'>) => ({
  added: keysIn(added),
  removed: keysIn(removed),
});

interface Props {
  /** Absent for a new one. */
  group?: SharedGroup;
  players: Player[];
  onDone: () => void;
}

/** A shared group's name and stores. */
export function GroupForm({ group, players, onDone }: Props) {
  const [groups, toasts] = [useService(SharedGroups), useService(Toasts)];
  // What the user has seen. A later revision takes its place only when they ask.
  const [base, setBase] = useState<Base>(group ?? BLANK);
  const [news, setNews] = useState<string | null>(null);
  const reloading = useAction('The group was not reloaded');
  const index = storeIndexOf(players);
  const savedText = ({ name }: SharedGroup) => `“${name}” has been saved`;

  const form = useForm<Fields, SharedGroup>({
    name: `shared-group.${group?.id ?? 'new'}`,
    initial: { name: base.name, added: '', removed: '' },
    kept: ['name', 'added', 'removed'],
    rules: (values) => ({
      name: required('Name'),
      added: {
        label: 'Stores',
        limit: Infinity,
        problem: playersAfter(base.players, changesIn(values), index).length
          ? null
          : 'Choose at least one store',
      },
    }),
    send: (values) =>
      groups.save({
        id: base.id,
        revision: base.revision,
        name: values.name,
        players: playersAfter(base.players, changesIn(values), index),
      }),
    explain: explainWrite('The group was not saved'),
    saySent: (saved) => [savedText(saved)],
    onSent(saved) {
      toasts.show(savedText(saved), 'success');
      onDone();
    },
  });
  const { added, removed } = form.values;
  const keys = useMemo(
    () => playersAfter(base.players, changesIn({ added, removed }), index),
    [base, added, removed, index],
  );
  const status = base.id && form.failure?.details.status;

  function put(stores: GroupStore[], areIn: boolean) {
    const next = withStores(changesIn(form.values), storesIn(base.players, index), stores, areIn);
    form.change({ added: next.added.join('\n'), removed: next.removed.join('\n') });
  }

  function goOnFrom(latest: SharedGroup | undefined) {
    setBase(latest ?? { name: base.name, players: base.players });
    setNews(
      latest
        ? `This is “${latest.name}” as it is now, with your changes on top. Check it, and save again.`
        : 'Saving makes a new group of these stores, without the hours of the deleted one.',
    );
    form.reset();
  }

  const reload = () =>
    reloading.run(() =>
      groups.all().pipe(tap((all) => goOnFrom(all.find(({ id }) => id === base.id)))),
    );

  function cancel() {
    form.discard();
    onDone();
  }

  const { id, error } = form.field('added');
  return (
    <FormView form={form} isLocked={reloading.isBusy}>
      <DraftNotice form={form} title="Your unsaved changes are back" />
      <TextField {...form.field('name')} dir="auto" autoComplete="off" />
      <GroupStoresField id={id} error={error} keys={keys} players={players} onChange={put} />
      {base.id && (added || removed) && (
        <Muted>The group’s plans, hours and alerts follow its stores as soon as you save.</Muted>
      )}
      <Outcome explanation={form.explanation}>
        {status === 409 ? (
          <Button variant="link" onClick={reload}>
            Reload, and keep my changes
          </Button>
        ) : (
          status === 404 && (
            <Button variant="link" onClick={() => goOnFrom(undefined)}>
              Make it a new group
            </Button>
          )
        )}
      </Outcome>
      <FailureNotice title="The group was not reloaded" failure={reloading.failure} />
      {news && !form.failure && <Notice data-outcome tabIndex={-1} title={news} />}
      <Row>
        <Button type="submit" variant="primary" isBusy={form.isBusy}>
          Save
        </Button>
        <Button onClick={cancel}>Cancel</Button>
      </Row>
    </FormView>
  );
}
