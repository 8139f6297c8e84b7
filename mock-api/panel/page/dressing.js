import { element } from './dom.js';

const MOST_STORES = 200;

function field(label, control, properties) {
  const row = element('label', label);
  row.className = 'field';
  row.append(Object.assign(document.createElement(control), { required: true, ...properties }));
  return row;
}

/** The fields that dress a demo, for the presenter's panel and for the hosted demo's front page. */
export function dressingFields(kinds, { company = '', kind, color, locations = 12 } = {}) {
  const kindField = field('Kind of business', 'select', { name: 'kind' });
  kindField.lastChild.append(
    ...kinds.map(({ id, label }) => new Option(label, id, false, id === kind)),
  );
  return [
    field('Prospect’s name', 'input', {
      name: 'company',
      value: company,
      maxLength: 80,
      autocomplete: 'off',
      dir: 'auto',
    }),
    kindField,
    field('Color', 'input', { name: 'color', type: 'color', value: color ?? '#0b6bcb' }),
    field('Number of stores', 'input', {
      name: 'locations',
      type: 'number',
      min: 1,
      max: MOST_STORES,
      value: Math.min(locations, MOST_STORES),
    }),
  ];
}

export function dressingIn(form) {
  const { company, kind, color, locations } = Object.fromEntries(new FormData(form));
  return { company, kind, color, locations: Number(locations) };
}
