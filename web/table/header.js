// The bar along the top: the round, the race for points and the main buttons.
import { emblem } from '../art/symbols.js';
import { button } from '../common/controls.js';
import { h } from '../common/dom.js';
import { title } from '../common/words.js';
import { showMenu } from './menu.js';
import { showSeats } from './seats.js';

/** @typedef {import('./session.js').Session} Session */

/** @param {import('./position.js').Position} position */
function scoreTrack({ view }) {
  const seats = [...view.players.keys()];
  const steps = Array.from({ length: view.points + 1 }, (_, points) => {
    const here = seats.filter((seat) => Math.min(view.players[seat].vp, view.points) === points);
    return h(
      'span.step',
      { class: here.length > 0 && 'taken' },
      h('small', {}, points),
      here.map(emblem),
    );
  });
  return h('div.track', { 'aria-hidden': true }, steps);
}

/** @param {Session} session */
export function drawHeader(session) {
  const { position, adviser } = session;
  const { view, table, decision } = position;
  const onAutopilot = !table.advises && table.seats[table.seat].bot !== 'none';
  const toggleEditing = () => {
    session.editing = !session.editing;
    session.changed();
  };
  return [
    h(
      'a.brand',
      { href: '#', 'aria-label': 'Start page' },
      h('img', { src: '/icon.svg', alt: '' }),
      h('span', {}, 'Mecatol'),
    ),
    h(
      'div.moment',
      {},
      h('b', {}, view.round ? `Round ${view.round}` : 'Set-up'),
      view.round > 0 && h('span', {}, position.isOver ? 'Game over' : `${title(view.phase)} phase`),
    ),
    scoreTrack(position),
    h(
      'div.tools',
      {},
      button(table.advises ? 'Advise me' : 'Hint', () => adviser.ask(), {
        class: 'hint',
        title: 'Search for the best plans (H)',
        disabled: !decision || onAutopilot || session.editing,
      }),
      position.isHost &&
        button('Undo', () => session.undo(), {
          title: 'Take back your last choice (U)',
          disabled: onAutopilot,
        }),
      (table.advises || session.editing) &&
        button('Edit', toggleEditing, { 'aria-pressed': session.editing }),
      !table.advises && button('Seats', () => showSeats(session), { class: 'roomy' }),
      button('Menu', () => showMenu(session)),
    ),
  ];
}
