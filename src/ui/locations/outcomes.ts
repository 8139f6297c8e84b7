type Milestone = readonly [title: string, text: string];

const SET_UP: Milestone = [
  'Your player is set up',
  'Until then, it shows as pending on your store’s page.',
];
const PLAYING: Milestone = [
  'The music starts',
  'Once the player is online, control it from Now playing, on any phone.',
];

export const OUTCOMES = {
  saved: { title: 'Your changes are saved', text: 'is up to date.', next: [] },
  'demo-requested': {
    title: 'Your demo is requested',
    text: 'has finished its sign-up.',
    next: [
      [
        'We arrange your demo',
        'We have the start date that you asked for. To change it, write to support.',
      ],
      SET_UP,
      PLAYING,
    ],
  },
  'demo-skipped': {
    title: 'Your sign-up is finished',
    text: 'will start without a demo.',
    next: [SET_UP, PLAYING],
  },
  'finished-earlier': {
    title: 'Your sign-up is finished',
    text: 'had finished it already, so the answer that was sent first stands.',
    next: [SET_UP, PLAYING],
  },
} satisfies Record<string, { title: string; text: string; next: Milestone[] }>;
