import { createElement, type ComponentType } from 'react';
import { BoardGroups } from '../../ui/schedules/board-groups';
import { GroupNarrowing } from '../../ui/schedules/group-narrowing';
import { GroupPicker } from '../../ui/schedules/group-picker';
import { ShareButton } from '../../ui/schedules/share-button';
import { withFeature } from '../boot/feature-page';
import { sharedGroups } from './shared-groups';

const installing = <Props extends object>(View: ComponentType<Props>) =>
  withFeature(sharedGroups, (props: Props) => createElement(View, props));

/** The shared groups' views on the board and the overview. */
export const Narrowing = installing(GroupNarrowing);
export const Picker = installing(GroupPicker);
export const Groups = installing(BoardGroups);
export const Share = installing(ShareButton);
