/** What the timeline can be narrowed to. */
export const TIMELINE_KINDS = {
  problems: 'Problems only',
  offline: 'Offline players',
  plans: 'Changes by plans',
  people: 'Changes by people',
  passes: 'Changes with passes',
  elsewhere: 'Changed elsewhere',
};

export type TimelineKind = keyof typeof TIMELINE_KINDS;

export const MOST_IN_A_PAGE = 5000;
