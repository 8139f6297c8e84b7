import type { LinkState } from '../../contract/autopilot/link';
import {
  RESTORED_ADVICE,
  restoredText,
  viewersZone,
  zonedLabel,
} from '../../domain/schedules/wording';
import { Notice } from '../kit/states/notice';

export function RestoreNotice({ link: { restoredFrom } }: { link: LinkState }) {
  if (!restoredFrom) return null;
  const when = zonedLabel(Date.parse(restoredFrom), viewersZone(), null);
  return (
    <Notice tone="warning" title="Autopilot was restored from a backup">
      <p>{`${restoredText(when)} ${RESTORED_ADVICE}`}</p>
    </Notice>
  );
}
