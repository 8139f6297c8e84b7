export const OUTCOMES = {
  saved: { title: 'Your changes are saved', text: 'is up to date.' },
  'demo-requested': {
    title: 'Your demo is requested',
    text: 'has finished its sign-up. Its player shows as pending until it is set up.',
  },
  'demo-skipped': {
    title: 'Your sign-up is finished',
    text: 'will start without a demo. Its player shows as pending until it is set up.',
  },
  'finished-earlier': {
    title: 'Your sign-up is finished',
    text: 'had finished it already, so the answer that was sent first stands.',
  },
};
