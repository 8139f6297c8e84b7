/** Every audio element that the app has asked to play. They are not in the document. */
const started = new Set<HTMLMediaElement>();
/** For each `play()` so far: whether its file had already begun to arrive. */
export const wasPreloaded: boolean[] = [];
const mediaKeys = new Map<string, MediaSessionActionHandler | null>();

/** For `onBeforeLoad`: watches the real audio elements and media keys, and changes nothing. */
export function watchAudio(window: Cypress.AUTWindow): void {
  started.clear();
  wasPreloaded.length = 0;
  mediaKeys.clear();
  const { play } = window.HTMLMediaElement.prototype;
  window.HTMLMediaElement.prototype.play = function () {
    started.add(this);
    wasPreloaded.push(this.readyState > this.HAVE_NOTHING);
    return play.call(this);
  };
  const session = window.navigator.mediaSession;
  const register = session.setActionHandler.bind(session);
  session.setActionHandler = (action, handler) => {
    mediaKeys.set(action, handler);
    register(action, handler);
  };
}

/** Yields the elements that are playing, afresh for each try of an assertion. */
export const sounding = () =>
  cy
    .wrap({ now: () => [...started].filter(({ paused }) => !paused) }, { log: false })
    .invoke('now');

export const soundsPast = (seconds: number) =>
  sounding().should((elements) => {
    expect(elements).to.have.length(1);
    expect(elements[0].currentTime).to.be.above(seconds);
  });

export const pressMediaKey = (action: MediaSessionAction) =>
  cy.then(() => mediaKeys.get(action)({ action }));
