// Who plays each seat, and the links that let friends in.
import { seatLink } from '../common/api.js';
import { button, select, typed } from '../common/controls.js';
import { h } from '../common/dom.js';
import { openDialog, toast } from '../common/popups.js';
import { playerTag } from './pieces.js';

/** @typedef {import('./session.js').Session} Session */

/** @param {string} link @param {string} whose */
function linkField(link, whose) {
  const input = /** @type {HTMLInputElement} */ (
    h('input', { readonly: true, value: link, 'aria-label': `Link for ${whose}` })
  );
  // Browsers offer the clipboard only to pages on this computer or with a certificate.
  const copy = async () => {
    input.select();
    await navigator.clipboard?.writeText(link).then(
      () => toast('The link is copied.'),
      () => {},
    );
  };
  return h('div.row.link', {}, input, button('Copy', copy));
}

/** @param {Session} session @param {number} seat @param {(change: object) => unknown} change */
function drawSeat(session, seat, change) {
  const { position } = session;
  const { levels, seats } = position.table;
  const { person, name, bot, key } = seats[seat];
  const faction = position.nameOf(seat);
  const isOwn = seat === position.seat;
  const mayChange = isOwn || position.isHost;
  const bots = levels.map((level) => ({ id: level.id, name: `${level.name} bot` }));
  const players = person ? [{ id: 'none', name: isOwn ? 'You' : 'Friend' }, ...bots] : bots;
  const nameField = {
    value: name,
    placeholder: 'Name',
    maxlength: 20,
    'aria-label': `Name for ${faction}`,
    'data-key': `name ${seat}`,
  };
  return h(
    'div.seat-row',
    {},
    playerTag(position, seat),
    mayChange
      ? select(`Player of ${faction}`, players, bot, (id) => change({ bot: id }))
      : h('span', {}, players.find(({ id }) => id === bot)?.name),
    person && mayChange
      ? h('input', { ...nameField, onchange: typed((text) => change({ name: text })) })
      : h('span', {}, name),
    position.isHost &&
      !isOwn &&
      button(person ? 'Remove' : 'Invite', () => change({ person: !person }), {
        'aria-label': person
          ? `Remove the friend from ${faction}`
          : `Invite a friend as ${faction}`,
      }),
    key && !isOwn && linkField(seatLink(session.game, key), faction),
  );
}

/** @param {Session} session */
export function showSeats(session) {
  const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
  const { redraw } = openDialog('Seats', () => [
    session.position.table.seats.map((_, seat) =>
      drawSeat(session, seat, async (change) => {
        await session
          .send({ cmd: 'seat', seat, ...change })
          .catch((error) => session.complain(error));
        redraw();
      }),
    ),
    h(
      'p.faint',
      {},
      'A link shows its seat’s cards and makes its moves, so send each friend only their own.',
    ),
    isLocal &&
      h(
        'p.faint',
        {},
        'These links work on this computer only. For others, start the server with ',
        h('code', {}, 'mecatol serve --listen 0.0.0.0'),
        '.',
      ),
  ]);
}
