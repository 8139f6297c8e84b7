import { act } from '@testing-library/react';
import { wait, type Action, type Row } from './row';
import { choose, holds, press, shows, submit, type } from './screen';

const isHome = holds('[aria-label="Now playing"] [data-stage] h2');
const isLoved = holds('[aria-label^="Love"][aria-pressed="true"]');
const isSignedIn = holds('nav[aria-label="Main"]');
const isClosed = () => isSignedIn() && !holds('dialog')();
const hasForm = () => isSignedIn() && holds('main form')();
const SAMPLE = '/samples/1';

/** Also records the player's reply from before a command. */
const nextPoll = wait(20_000);
const toMixes = [press('Change mix'), press('Yes')];
const love = () => isLoved() || press('Love')();
const loveAndComment = [love, press('Comment')];
const chooseReason = () =>
  void act(() => document.querySelector<HTMLElement>('dialog [type=radio]')?.click());
const COMMENT = { Comment: 'Too loud at noon' };

/** Each kind of player has four calls of its own for a track's reason and comment. */
function noteRows(at: string, base: string, postTail: string, deleteTail: string): Row[] {
  return (['reason', 'comment'] as const).flatMap((part) => {
    const fill: Action = part === 'reason' ? chooseReason : type(COMMENT);
    return [
      {
        call: `POST ${base}/${part}${postTail}`,
        at,
        before: [...loveAndComment, fill],
        typed: COMMENT,
        act: [submit],
        isDone: isClosed,
        backToDraft: [press('Comment')],
      },
      {
        call: `DELETE ${base}/${part}${deleteTail}`,
        at,
        before: [...loveAndComment, fill, submit, press('Comment')],
        act: [press('Delete')],
        // A sample's votes were recorded before its note, so that is written again.
        backToDraft: at === SAMPLE ? undefined : [press('Comment')],
        isDone: isClosed,
      },
    ];
  });
}

const PLAYER = '/{playerTypeId}/{foreignId}';

export const MUSIC_ROWS: Row[] = [
  { call: 'GET /v3/player', at: '/players', isDone: shows('Export CSV') },
  {
    call: 'GET /v3/player/first',
    at: '/',
    isDone: isHome,
    copesWith: (fault) => fault !== 401 && fault !== 'hang',
  },
  {
    call: `GET /v3/player${PLAYER}`,
    at: '/',
    act: [nextPoll],
    isDone: () => isHome() && !shows('out of date')(),
  },
  {
    call: 'GET /custom_lists/location_zone/{zoneId}',
    at: '/',
    act: [press('Change mix'), () => holds('dialog')() && press('Yes')()],
    retry: [press('Try again')],
    isDone: shows('Happy Hour'),
  },
  {
    call: 'POST /v3/station/switch',
    at: '/',
    before: [nextPoll, ...toMixes, press('Happy Hour')],
    act: [submit],
    retry: [press('Try again')],
    isDone: () => isClosed() && shows('Happy Hour')(),
  },
  {
    call: 'POST /track/skip/{playerForeignId}/{trackId}',
    at: '/',
    before: [nextPoll],
    act: [press('Skip')],
    isDone: shows('Track skipped'),
  },
  {
    call: 'PATCH /location_zone_player/{id}',
    at: '/',
    before: [nextPoll],
    act: [press('Mute')],
    isDone: shows('Volume muted'),
  },
  {
    call: 'GET /vote/reasons',
    at: '/',
    act: loveAndComment,
    retry: [press('Try again')],
    isDone: shows('Why do you love it?'),
  },
  {
    call: 'GET /v3/votes/zone/{zoneId}',
    at: '/',
    isDone: isHome,
    copesWith: (fault) => fault !== 401,
  },
  { call: 'POST /station/vote', at: '/', act: [press('Love')], isDone: isLoved },
  {
    call: 'DELETE /station/vote/{stationCode}/{trackCode}',
    at: SAMPLE,
    before: [love],
    act: [press('Love')],
    isDone: () => holds('[aria-label="Tracks"]')() && !isLoved(),
  },
  ...noteRows(SAMPLE, '/station/vote', '', '/{stationCode}/{trackCode}'),
  ...noteRows('/', '/v3/vote', PLAYER, `${PLAYER}/{trackCode}`),
  ...noteRows('/', '/location_zone/vote', '', '/{foreignId}/{trackCode}').map((row) => ({
    ...row,
    player: { typeId: 4, foreignId: '109' },
  })),
  {
    call: 'GET /sample_playlists',
    at: '/samples',
    isDone: holds('[aria-label="Sample playlists"]'),
  },
  {
    call: 'GET /sample_playlists/{code}',
    at: SAMPLE,
    isDone: () => holds('[aria-label="Tracks"]')() && !shows('could not be loaded')(),
  },
];

const ZONE = '/creative/location_zone/{zoneId}';
const form = (row: Omit<Row, 'act'>): Row => ({ act: [submit], backToDraft: [], ...row });
const isFormGone = () => isSignedIn() && !hasForm();
const signupStep = (step: string, page: string, rest: Partial<Row>) =>
  form({
    call: `POST /location/{locationId}/demo_signup/${step}`,
    as: 'demoSignup',
    at: `/locations/310/${page}`,
    typed: { Notes: 'Ring twice' },
    isDone: isFormGone,
    ...rest,
  });

export const PAGE_ROWS: Row[] = [
  {
    call: 'GET /location_zone',
    at: '/locations',
    isDone: holds('a[href="/locations/301/overview"]'),
  },
  { call: 'GET /whats_on', at: '/whats-on', isDone: holds('a[href="/whats-on/1"]') },
  { call: 'GET /whats_on/{id}', at: '/whats-on/1', isDone: holds('main h2[dir="auto"]') },
  { call: 'GET /document', at: '/documents', isDone: holds('a[href="/documents/1"]') },
  { call: 'GET /document/{id}', at: '/documents/1', isDone: shows('Download') },
  {
    call: 'GET /document/{id}/file',
    at: '/documents/1',
    act: [press('Download')],
    isDone: holds('body[data-saved-file]'),
  },
  { call: `GET ${ZONE}/brief`, at: '/creative/7001', isDone: shows('Edit brief') },
  form({
    call: `PUT ${ZONE}/brief`,
    at: '/creative/7001',
    before: [press('Edit brief')],
    typed: { Atmosphere: 'Slow mornings' },
    isDone: shows('Edit brief'),
  }),
  { call: `GET ${ZONE}/website`, at: '/creative/7001/website', isDone: hasForm },
  form({
    call: `PUT ${ZONE}/website`,
    at: '/creative/7001/website',
    typed: { 'Website address': 'www.example.org' },
    isDone: holds('[data-tone="success"]'),
  }),
  form({
    call: 'POST /support_request',
    at: '/support/contact',
    typed: { Topic: 'music', Subject: 'Quiet', Message: 'The patio is silent.' },
    isDone: isFormGone,
  }),
  { call: 'GET /location/{locationId}', at: '/locations/301', isDone: hasForm },
  form({
    call: 'PUT /location/{locationId}',
    at: '/locations/301',
    typed: { City: 'Salem' },
    isDone: isFormGone,
  }),
  signupStep('existing_new', 'existing-new', {
    before: [choose('Existing')],
    isDone: shows('Start with a demo'),
  }),
  signupStep('demo', 'demo', { typed: { 'Start date': '2031-03-01' } }),
  signupStep('skip_demo', 'skip-demo', {}),
];
