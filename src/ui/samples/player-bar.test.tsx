import { act, fireEvent, screen } from '@testing-library/react';
import { beforeEach, expect, it, vi } from 'vitest';
import { renderIn } from '../../testing/render';
import { aPlaylist, samplesWith, someTracks } from '../../testing/samples/sample-app';
import { PlayerBar } from './player-bar';

beforeEach(() => {
  vi.stubGlobal(
    'ResizeObserver',
    class {
      observe() {}
      disconnect() {}
    },
  );
});

function barWith(setup = {}, playlist = aPlaylist()) {
  const app = samplesWith(setup);
  app.player.play(playlist, app.tracks);
  const report = (changes) => act(() => app.audio.report(changes));
  return { ...app, ...renderIn(app, <PlayerBar />), report };
}

const position = () => screen.getByLabelText('Position');
const slideTo = (value) => fireEvent.change(position(), { target: { value } });

it('names each state on its button', () => {
  const { report } = barWith();
  const button = screen.getByText('LOADING');
  const texts = [{}, { status: 'paused' }, { fault: 'unplayable' }].map((changes) => {
    report(changes);
    return button.textContent;
  });
  expect(texts).toEqual(['PAUSE', 'PLAY', 'ERROR']);
});

it('keeps the thumb in hand while the track plays on, and seeks once on release', () => {
  const { report, audio } = barWith();
  report({ positionS: 5 });
  fireEvent.pointerDown(position());
  slideTo(60);
  slideTo(75);
  report({ positionS: 6 });
  expect([position().getAttribute('aria-valuetext'), audio.seeks]).toEqual(['01:15 of 03:00', []]);
  fireEvent.pointerUp(window);
  expect(audio.seeks).toEqual([75]);
});

it.each([
  ['turns into a scroll', () => fireEvent.pointerCancel(window)],
  [
    'outlasts its track',
    (report) => {
      report({ status: 'ended' });
      report({});
      fireEvent.pointerUp(window);
    },
  ],
])('does not seek when the drag %s', (_, finish) => {
  const { report, audio } = barWith();
  report({ positionS: 5 });
  fireEvent.pointerDown(position());
  slideTo(60);
  finish(report);
  expect(audio.seeks).toEqual([]);
});

it.each([true, false])('offers volume, skip and votes only where they work (%s)', (works) => {
  barWith({ hasGain: works }, aPlaylist({ isInteractive: works }));
  const offered = ['Sample volume', 'Skip', 'Love'].map((name) => !!screen.queryByLabelText(name));
  expect(offered).toEqual([works, works, works]);
});

it("keeps a title as text, and never shows the previous track's cover", () => {
  const [first, second] = someTracks(2);
  const { report, container } = barWith({
    tracks: [{ ...first, title: '<b>ليل</b>', cover: '/first.png' }, second],
  });
  expect(screen.getByText('<b>ليل</b> - Artist').dir).toBe('auto');
  expect(container.querySelector('img').getAttribute('src')).toBe('/first.png');
  report({ status: 'ended' });
  expect(container.querySelector('img')).toBeNull();
});
