// What the decision panel says when the player has nothing to decide.
import { button, working } from '../common/controls.js';
import { h } from '../common/dom.js';
import { playerTag } from '../table/pieces.js';
import { showReview } from '../table/review.js';

/** @typedef {import('./parts.js').Session} Session */
/** @typedef {import('./parts.js').Dialog} Dialog */

/** Who is being asked stays unsaid, since it could betray a card. @param {Session} session @returns {Dialog} */
export function waiting({ position }) {
  const { view, table } = position;
  const hasFriends = table.seats.some(({ bot }, seat) => bot === 'none' && seat !== table.seat);
  const isOthersTurn = view.active !== null && view.active !== table.seat;
  return {
    heading: isOthersTurn
      ? [playerTag(position, view.active ?? 0), ' has the turn']
      : 'The others are deciding',
    body: working(hasFriends ? 'Waiting for the other players…' : 'The bots are thinking…'),
  };
}

/** @param {Session} session @returns {Dialog} */
export function autopilot(session) {
  const resume = () =>
    session.send({ cmd: 'seat', bot: 'none' }).catch((error) => session.complain(error));
  return {
    heading: 'A bot is playing your seat',
    body: working('The bots are thinking…'),
    buttons: button('Take my seat back', resume, { class: 'primary' }),
  };
}

/** @param {Session} session @returns {Dialog} */
export function result(session) {
  const { position } = session;
  const { players, winner } = position.view;
  const places = [...players.keys()].sort(
    (a, b) => Number(b === winner) - Number(a === winner) || players[b].vp - players[a].vp,
  );
  return {
    heading:
      winner === position.seat
        ? 'You win the game'
        : [playerTag(position, winner ?? 0), ' wins the game'],
    body: h(
      'div.result',
      {},
      places.map((seat) =>
        h('div.row', {}, playerTag(position, seat), h('b', {}, players[seat].vp)),
      ),
    ),
    buttons: [
      button('Review the game', () => showReview(session), { class: 'primary' }),
      h('a.button', { href: '#page=new' }, 'New game'),
    ],
  };
}
