import { createElement, type ComponentProps } from 'react';
import { Timeline as TimelineView } from '../../ui/history/timeline-tab';
import { withFeature } from '../boot/feature-page';
import history from './history';

/** What Schedules shows of History. */
export const Timeline = withFeature(history, (props: ComponentProps<typeof TimelineView>) =>
  createElement(TimelineView, props),
);
