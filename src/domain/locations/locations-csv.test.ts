import { expect, it } from 'vitest';
import { aPlayer } from '../../testing/builders';
import { locationsCsv } from './locations-csv';

it('has a row for every player, and for a room or a store without one', () => {
  const zones = [
    { name: 'Bar', players: [aPlayer({ title: 'Quay - Bar' })] },
    { name: 'Patio', players: [] },
  ];
  const stores = [
    { name: 'Quay', storeNumber: '7', zones },
    { name: '=New', storeNumber: '', zones: [] },
  ];
  expect(locationsCsv(stores, 'No player').replaceAll('"', '').trim().split('\r\n')).toEqual([
    'Store,Store number,Room,Player,State',
    'Quay,7,Bar,Quay - Bar,Online',
    'Quay,7,Patio,,No player',
    "'=New,,,,",
  ]);
});
