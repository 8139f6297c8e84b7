import { byId, showRows } from './dom.js';

function fillPlayer(row, player) {
  const { title, track, volume, muted, online } = player;
  row.querySelector('h3').textContent = title;
  row.querySelector('.hint').textContent = online
    ? `${track ?? 'No music'} · ${muted ? 'muted' : `volume ${volume}`}`
    : 'Offline';
  row.querySelector('[role=group]').setAttribute('aria-label', title);
  for (const input of row.querySelectorAll('input')) input.checked = player[input.name];
}

function fillBrand(label, { id, name }) {
  label.querySelector('input').value = id;
  label.querySelector('span').textContent = name;
}

function playerCountText({ players, playerCount }) {
  if (!playerCount) return 'No players found.';
  if (players.length === playerCount) return '';
  return `Showing ${players.length} of ${playerCount.toLocaleString()}. Search for the others.`;
}

export function showStage(stage) {
  byId('next-change').hidden = byId('show-pass').hidden = !stage.hasAutopilot;
  byId('company').textContent = `Demo for ${stage.company}`;
  showRows(byId('brands'), 'brand-choice', stage.brands, ({ id }) => id, fillBrand);
  for (const radio of document.querySelectorAll('[type=radio]')) {
    radio.checked = stage[radio.name] === radio.value;
  }
  if (!byId('account').length) {
    byId('account').append(...stage.accounts.map(({ email, label }) => new Option(label, email)));
  }
  showRows(byId('players'), 'player', stage.players, ({ path }) => path, fillPlayer);
  byId('player-count').textContent = playerCountText(stage);
}
