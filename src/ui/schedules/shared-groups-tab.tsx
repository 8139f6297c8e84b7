import { Plus } from 'lucide-react';
import { useRef, useState } from 'react';
import type { SharedGroup } from '../../contract/autopilot/groups';
import type { Player } from '../../domain/players/player';
import { storeIndexOf, storesIn } from '../../domain/schedules/group-stores';
import { Button } from '../kit/controls/button';
import { Card, Muted } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';
import { FailureNotice } from '../kit/states/notice';
import { LoadFailure, Loading } from '../kit/states/states';
import { DeleteGroupDialog } from './delete-group-dialog';
import { GroupForm } from './group-form';
import { GroupRows, type GroupAction } from './group-rows';
import { GroupStoreList } from './group-store-list';
import { LinkGate } from './link-gate';
import { SectionHeading } from './section-heading';
import { useSharedGroups } from './use-shared-groups';

export function SharedGroupsTab({ players }: { players: Player[] }) {
  const { groups, failure, onRetry } = useSharedGroups();
  const [opened, setOpened] = useState<{ action: GroupAction; group?: SharedGroup } | null>(null);
  const add = useRef<HTMLButtonElement>(null);
  // One that has been deleted meanwhile keeps its dialog, and so whatever was typed there.
  const group = groups?.find(({ id }) => id === opened?.group?.id) ?? opened?.group;
  const storesOf = (one: SharedGroup) => storesIn(one.players, storeIndexOf(players));
  // A write can end after its dialog has been closed, and another opened.
  const close = () => setOpened((now) => (now === opened ? null : now));

  function afterDelete() {
    close();
    // After the dialog has closed, which returns the focus to a button that has gone.
    setTimeout(() => add.current?.focus());
  }

  if (!groups)
    return failure ? (
      <Card>
        <LoadFailure
          title="The shared groups could not be loaded"
          failure={failure}
          onRetry={onRetry}
        />
      </Card>
    ) : (
      <Loading />
    );

  return (
    <>
      <SectionHeading
        title="Shared groups"
        about="Give a region or a kind of store its own schedule, hours and alerts."
      >
        <Button
          ref={add}
          variant="primary"
          icon={Plus}
          aria-haspopup="dialog"
          onClick={() => setOpened({ action: 'edit' })}
        >
          New group
        </Button>
      </SectionHeading>
      <FailureNotice title="These groups may be out of date" failure={failure} />
      <GroupRows
        groups={groups}
        players={players}
        onOpen={(action, one) => setOpened({ action, group: one })}
      />
      {opened?.action === 'edit' && (
        <Dialog title={group ? `Edit “${group.name}”` : 'New shared group'} isWide onClose={close}>
          <LinkGate>
            <GroupForm group={group} players={players} onDone={close} />
          </LinkGate>
        </Dialog>
      )}
      {opened?.action === 'view' && group && (
        <Dialog title={group.name} onClose={close}>
          <Muted>
            It also has rooms that are not yours, so you cannot change it. These are yours.
          </Muted>
          <GroupStoreList stores={storesOf(group)} />
        </Dialog>
      )}
      {opened?.action === 'delete' && group && (
        <DeleteGroupDialog
          group={group}
          storeCount={storesOf(group).length}
          onDeleted={afterDelete}
          onClose={close}
        />
      )}
    </>
  );
}
