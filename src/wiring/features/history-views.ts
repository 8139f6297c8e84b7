import { createElement, type ComponentType } from 'react';
import * as cards from '../../ui/history/store-cards';
import { Timeline as TimelineView } from '../../ui/history/timeline-tab';
import { withFeature } from '../boot/feature-page';
import history from './history';

// What other pages show of History, where `autopilotUrl` is set.

const installing = <Props extends object>(View: ComponentType<Props>) =>
  withFeature(history, (props: Props) => createElement(View, props));

export const Timeline = installing(TimelineView);
export const StoreUptime = installing(cards.StoreUptime);
export const StoreChanges = installing(cards.StoreChanges);
export const StoreVotes = installing(cards.StoreVotes);
