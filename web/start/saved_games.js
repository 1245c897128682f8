// The games that the server keeps, and opening a save from a file.
import { emblem } from '../art/symbols.js';
import { call, gamePath, problemsOf, seatLink } from '../common/api.js';
import { button } from '../common/controls.js';
import { h } from '../common/dom.js';
import { openDialog, toast } from '../common/popups.js';
import { ownKeys } from '../common/storage.js';
import { dropZone, launch, textOf } from './launch.js';

/** @param {string} id @param {string} key @param {HTMLElement} row */
function confirmDeleting(id, key, row) {
  const discard = async () => {
    close();
    await call('DELETE', gamePath(id), key).then(
      () => row.remove(),
      (error) => toast(problemsOf(error)[0]),
    );
  };
  const { close } = openDialog('Delete this game?', () => [
    h('p', {}, 'Its save is deleted, and its links stop working.'),
    h(
      'div.chips',
      {},
      button('Delete', discard, { class: 'danger' }),
      button('Keep it', () => close(), { autofocus: true }),
    ),
  ]);
}

/** @param {import('../types.js').Listing} game */
function drawGame({ id, key = ownKeys()[id], saved, round, host, winner, advises, players }) {
  const state = winner === null ? `Round ${Math.max(1, round)}` : `Won by ${players[winner].name}`;
  const when = new Date(saved * 1000).toLocaleString([], {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const row = h(
    'div.saved-game',
    {},
    h(
      'div',
      {},
      h('b', {}, `${advises ? 'Advice for ' : ''}${players[host].name} · ${state}`),
      h('small', {}, ` · ${when}`),
      h(
        'div.chips',
        {},
        players.map(({ name, vp }, seat) => h('span.listed', {}, emblem(seat), `${name} ${vp}`)),
      ),
    ),
    key
      ? [
          button('Delete', () => confirmDeleting(id, key, row), { class: 'quiet' }),
          h('a.button.primary', { href: seatLink(id, key) }, 'Open'),
        ]
      : h('small', {}, 'Shared: open it by your own link'),
  );
  return row;
}

/** @param {import('../types.js').Lobby} lobby */
export function savedGamesPage({ games }) {
  const status = h('div');
  const open = (/** @type {File} */ file) =>
    launch(status, async () => ({
      start: { cmd: 'load', game: await textOf(file), follow: false },
    }));
  return h(
    'div.form',
    {},
    games.length === 0 && h('p.faint', {}, 'No game has been started here yet.'),
    games.toSorted((a, b) => b.saved - a.saved).map(drawGame),
    dropZone(
      'Play on from a file',
      'Drop a save here, or click to choose one. Bots take the other seats.',
      open,
    ),
    status,
  );
}
