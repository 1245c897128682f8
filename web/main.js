// Shows the screen that the address names. Keys stay in its fragment, which is never sent.
import { stored } from './common/storage.js';
import { showStart } from './start/start.js';
import { showTable } from './table/screen.js';

let visit = new AbortController();

function route() {
  visit.abort();
  visit = new AbortController();
  document.querySelectorAll('dialog').forEach((dialog) => dialog.close());
  const screen = /** @type {HTMLElement} */ (document.getElementById('screen'));
  const place = new URLSearchParams(location.hash.slice(1));
  const [host, game] = [place.get('host'), place.get('game')];
  if (host) {
    stored.set('host', host);
    history.replaceState(null, '', '/');
  }
  document.title = 'Mecatol';
  if (game) showTable(screen, game, place.get('key') ?? '', visit.signal);
  else showStart(screen, place.get('page') ?? 'home', visit.signal);
}

addEventListener('hashchange', route);
route();
