// Plain ES5, so that any browser can run it. Each test stands for one of the oldest that we support.
try {
  new RegExp('(?<=Safari 16.4)');
  if (!window.MathMLElement || !CSS.supports('container-type', 'size')) throw 'Chrome 109';
  if (CSS.supports('-moz-appearance', 'none') && ![].toSorted) throw 'Firefox 115';
} catch (lacking) {
  document.body.textContent =
    'This browser is too old for the portal. Please use Chrome or Edge 109, Firefox 115, Safari 16.4, or a later one.';
  document.title = 'Browser too old';
  console.error(lacking);
}
