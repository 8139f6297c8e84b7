import { expect, it } from 'vitest';
import { aPlayer } from '../../testing/builders';
import { outagesCsv } from './outages-csv';
import { linesOf } from './plays';
import { playsCsv, repeatsCsv } from './plays-csv';
import { offPlanCsv, worstCsv } from './report-csv';
import { timelineCsv } from './timeline-csv';

const PATIO = aPlayer({ locationName: 'Harbor', zoneName: 'Patio', storeNumber: '7' });
const [PLAYERS, ROOM, ZONE] = [new Map([['1-1', PATIO]]), 'Harbor,7,Patio', 'America/Chicago'];
const [NOON, LATER] = ['2027-01-04T18:00:00.000Z', '2027-01-04T18:30:00.000Z'];
const rowsOf = (csv) => csv.replace(/["\t]/g, '').trim().split('\r\n').slice(1);

it('writes the timeline in UTC and in each store’s time', () => {
  const common = { player: '1-1', at: NOON, timeZone: ZONE };
  const entries = [
    {
      ...common,
      type: 'planned',
      kind: 'mix',
      value: 'Jazz',
      name: 'Lunch',
      status: 'missed',
      reason: 'Offline',
      tries: 2,
      sentAt: LATER,
    },
    { ...common, type: 'offline', until: null },
  ];
  const start = `2027-01-04 18:00:00,2027-01-04 12:00,${ZONE},${ROOM}`;
  expect(rowsOf(timelineCsv(entries, PLAYERS))).toEqual([
    `${start},Mix: Jazz,By Autopilot, for “Lunch”,Missed,The player was offline; Tried 2 times, last at 2027-01-04 12:30`,
    `${start},Player went offline,,,It has not been seen online since`,
  ]);
});

it('writes a day’s plays with its gaps, and the most repeated, with no formula', () => {
  const track = { title: '=Amber', artist: 'Zoe' };
  const lines = linesOf({
    timeZone: ZONE,
    plays: [{ ...track, startedAt: LATER }],
    gaps: [{ from: NOON, to: LATER, cause: 'offline' }],
  });
  expect(rowsOf(playsCsv(lines, PATIO, ZONE)).map((row) => row.split(ROOM)[1])).toEqual([
    ",'=Amber,Zoe,",
    ',,,The player was offline until 2027-01-04 12:30',
  ]);
  expect(rowsOf(repeatsCsv([{ ...track, times: 3 }], PATIO, ['2027-01-01', '2027-01-07']))).toEqual(
    [`${ROOM},2027-01-01,2027-01-07,'=Amber,Zoe,3`],
  );
});

it('gives an outage that lasts no end and no length', () =>
  expect(
    rowsOf(
      outagesCsv(
        [
          { from: LATER, to: null },
          { from: NOON, to: LATER },
        ],
        PATIO,
        ZONE,
      ),
    ),
  ).toEqual([
    `${ROOM},2027-01-04 18:30:00,,,2027-01-04 12:30,${ZONE}`,
    `${ROOM},2027-01-04 18:00:00,2027-01-04 18:30:00,30,2027-01-04 12:00,${ZONE}`,
  ]));

it('writes the report’s two tables', () => {
  const total = { lengthS: 12_000, knownS: 6000, downS: 600 };
  const report = {
    week: '2027-01-04',
    worst: [{ player: '1-1', total, outages: 2, longestS: 420 }],
    offPlan: { worst: [{ player: '1-1', times: 3 }] },
  };
  expect([worstCsv, offPlanCsv].flatMap((write) => rowsOf(write(report, PLAYERS)))).toEqual([
    `2027-01-04,${ROOM},90,50,2,10,7`,
    `2027-01-04,${ROOM},3`,
  ]);
});
