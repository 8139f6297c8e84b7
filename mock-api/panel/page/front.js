import { call } from './call.js';
import { byId } from './dom.js';
import { dressingFields, dressingIn } from './dressing.js';

const form = byId('dress');
byId('make').before(...dressingFields(JSON.parse(form.dataset.kinds)));

form.addEventListener('input', () => (byId('made').hidden = true));

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  byId('made').hidden = byId('problem').hidden = true;
  try {
    const { link, code } = await call('POST', '/new', {
      key: form.elements.key.value,
      origin: location.origin,
      ...dressingIn(form),
    });
    byId('link').value = byId('open').href = link;
    byId('code').src = byId('save').href = `data:image/svg+xml,${encodeURIComponent(code)}`;
    byId('copied').textContent = '';
    byId('made').hidden = false;
    byId('copy').focus();
    byId('made').scrollIntoView();
  } catch ({ message }) {
    Object.assign(byId('problem'), { textContent: message, hidden: false });
  }
});

byId('copy').addEventListener('click', async () => {
  byId('link').select();
  try {
    await navigator.clipboard.writeText(byId('link').value);
    byId('copied').textContent = 'The link has been copied.';
  } catch {
    byId('copied').textContent = 'This browser would not copy it. It is selected, so you can.';
  }
});
