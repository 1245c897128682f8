// Settings, and the things that a player seldom needs.
import { button, checkbox, field, select } from '../common/controls.js';
import { h } from '../common/dom.js';
import { openDialog } from '../common/popups.js';
import { stored } from '../common/storage.js';
import { mutedCards, SKIPS, skips } from '../decide/skipping.js';
import { hintMilliseconds } from './adviser.js';
import { showReview } from './review.js';
import { showSeats } from './seats.js';

/** @typedef {import('./session.js').Session} Session */

const SEARCH_TIMES = [1, 2, 5, 15, 30].map((seconds) => ({
  id: `${seconds * 1000}`,
  name: `${seconds} s`,
}));

/** @param {Session} session */
async function download(session) {
  const { game } = await session.ask({ cmd: 'save' });
  const href = URL.createObjectURL(new Blob([JSON.stringify(game)], { type: 'application/json' }));
  h('a', { href, download: `mecatol-${session.game}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10000);
}

/** @param {Session} session */
export function showMenu(session) {
  const { position } = session;
  const isAlone = position.table.seats.filter(({ person }) => person).length === 1;
  /** @param {() => unknown} next */
  const leaveFor = (next) => () => {
    menu.close();
    next();
  };
  const edit = () => {
    session.editing = true;
    session.changed();
  };
  /** @param {string} id */
  const unmute = (id) => {
    stored.set(
      'muted',
      mutedCards().filter((other) => other !== id),
    );
    menu.redraw();
  };
  const menu = openDialog('Menu', () => [
    h(
      'div.chips',
      {},
      !position.table.advises &&
        button(
          'Seats and links',
          leaveFor(() => showSeats(session)),
        ),
      (isAlone || position.isOver) &&
        button(
          'Review',
          leaveFor(() => showReview(session)),
        ),
      position.isHost && !position.isOver && button('Edit the position', leaveFor(edit)),
      position.isHost &&
        (isAlone || position.isOver) &&
        button('Download the save', () =>
          download(session).catch((error) => session.complain(error)),
        ),
      h('a.button', { href: '#' }, 'Start page'),
    ),
    h('h3', {}, 'Skip without asking'),
    Object.entries(SKIPS).map(([name, { label }]) =>
      checkbox(label, skips(name), (on) => stored.set(`skip.${name}`, on)),
    ),
    mutedCards().length > 0 &&
      h(
        'div.chips',
        {},
        mutedCards().map((id) =>
          button(`${position.card(id).name} ×`, () => unmute(id), {
            class: 'chip',
            title: 'Ask about this card again',
          }),
        ),
      ),
    h('h3', {}, 'Hints'),
    field(
      'Search for',
      select('Search time', SEARCH_TIMES, `${hintMilliseconds()}`, (ms) =>
        stored.set('hint_ms', Number(ms)),
      ),
    ),
    h('h3', {}, 'Map string'),
    h('textarea', { readonly: true, rows: 4, 'aria-label': 'Map string' }, position.view.map),
    h(
      'p.faint',
      {},
      'Keys: Tab and Enter answer, Esc goes back, H asks for a hint and U undoes. Drag the map to pan, and scroll or pinch to zoom.',
    ),
  ]);
}
