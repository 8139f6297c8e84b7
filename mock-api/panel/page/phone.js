// On a pass's page in a hosted demo. Once its sandbox has gone, the page's address says so.
const CHECK_MS = 10_000;

async function check() {
  if (document.hidden) return;
  const reply = await fetch(document.querySelector('link[as=fetch]').href).catch(() => null);
  if (reply?.status === 410) location.reload();
}

setInterval(check, CHECK_MS);
document.addEventListener('visibilitychange', check);
