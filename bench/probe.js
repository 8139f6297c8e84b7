// Runs in the page, before the app. All times are on the page's own performance clock.
(() => {
  const probe = (window.probe = { shift: 0 });
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({
      type,
      buffered: true,
    });

  observe('paint', ({ startTime }) => (probe.firstPaint ??= startTime));
  observe('largest-contentful-paint', ({ startTime }) => (probe.largestPaint = startTime));
  observe(
    'layout-shift',
    ({ value, hadRecentInput }) => (probe.shift += hadRecentInput ? 0 : value),
  );
  observe('element', ({ startTime }) => (probe.titlePaint ??= startTime));

  const marker = new MutationObserver(() => {
    const title = document.querySelector('[aria-label="Now playing"] h2 span');
    title?.setAttribute('elementtiming', 'title');
    if (title) marker.disconnect();
  });
  marker.observe(document, { childList: true, subtree: true });

  for (const type of ['click', 'keydown', 'change']) {
    addEventListener(type, ({ timeStamp }) => (probe.inputAt = timeStamp), true);
  }

  /** Sets `probe.drawn` to the end of the first frame in which `read()` gives something new. */
  probe.watch = (read) => {
    const before = read();
    probe.drawn = new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`Nothing changed: ${read}`)), 20_000);
      const watcher = new MutationObserver(() => {
        if (read() === before) return;
        watcher.disconnect();
        requestAnimationFrame(() =>
          scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' }),
        );
      });
      watcher.observe(document, {
        childList: true,
        subtree: true,
        attributes: true,
        characterData: true,
      });
    });
  };
})();
