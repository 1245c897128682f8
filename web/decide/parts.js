// What the dialogs for decisions are made of.
import { emblem } from '../art/symbols.js';
import { button } from '../common/controls.js';
import { h } from '../common/dom.js';
import { oddsBar } from '../common/odds_bar.js';
import { percent } from '../common/words.js';
import { cardLook, cardText } from '../table/pieces.js';

/** @typedef {import('../table/session.js').Session} Session */
/** @typedef {import('../types.js').Decision} Decision */
/** @typedef {import('../types.js').Move} Move */
/** @typedef {import('../common/dom.js').Child} Child */

/**
 * A decision as the panel shows it. A wide one lies over the map.
 * @typedef {{heading: Child, body?: Child, buttons?: Child, wide?: boolean}} Dialog
 * @typedef {(session: Session, decision: Decision) => Dialog} Composer
 */

/** @param {{moves: Move[]}} decision @param {string[]} verbs */
export const withVerb = ({ moves }, ...verbs) => moves.filter(({ verb }) => verbs.includes(verb));

/** @param {Session} session @param {Move} move @param {Child} label @param {unknown} [look] */
export const moveButton = (session, move, label = move.text, look = '') =>
  button(label, () => session.play([move.move]), {
    class: look,
    'data-key': move.move,
    'data-move': move.move,
  });

/** @param {Session} session @param {Move} move @param {Child} [note] */
export function cardButton(session, move, note = move.label) {
  const card = session.position.card(move.card ?? '');
  return moveButton(session, move, cardText(card, note), ['card', ...cardLook(card)]);
}

/** @param {Session} session @param {Decision} decision */
export const declineButton = (session, decision) =>
  withVerb(decision, 'done').map((move) => moveButton(session, move));

/** @param {Session} session */
export const backButton = (session) =>
  session.choice.opening && button('Back', () => session.choice.back());

/** A secret objective that is met in the action or agenda phase is offered as an ability. @param {Move} move */
export const scoresSecret = ({ card = '' }) => card.startsWith('secret_objective:');

/** The deals and abilities that many questions allow on the side. @param {Session} session @param {Decision} decision */
export function sideMoves(session, decision) {
  const [deals, abilities] = [withVerb(decision, 'deal'), withVerb(decision, 'use')];
  /** @param {Move} move */
  const dealButton = (move) => {
    const name = session.position.nameOf(move.seat ?? 0);
    return button([emblem(move.seat ?? 0), name], () => session.choice.open(move), {
      class: 'chip',
      'aria-label': `Trade with ${name}`,
    });
  };
  return [
    abilities.length > 0 &&
      h(
        'div.cards',
        {},
        abilities.map((move) =>
          cardButton(
            session,
            move,
            scoresSecret(move) ? 'Score' : move.label ? `Use: ${move.label}` : 'Use',
          ),
        ),
      ),
    deals.length > 0 && h('div.chips', {}, h('small', {}, 'Trade with'), deals.map(dealButton)),
  ];
}

/** @param {Session} session @param {import('../types.js').Forecast[]} forecasts */
export const drawOdds = ({ position }, forecasts = []) =>
  forecasts.map((odds) => {
    const planet = position.planets.get(odds.at);
    const attacks = odds.seats[0] === position.actor;
    const [win, loss] = attacks ? [odds.attacker, odds.defender] : [odds.defender, odds.attacker];
    return h(
      'div.forecast',
      {},
      h(
        'div.row',
        {},
        h('span', {}, planet ? `Invading ${planet.name}` : 'Space combat'),
        h('small', {}, `draw ${percent(odds.draw)} · lose ${percent(loss)}`),
        h('b', {}, `Win ${odds.method === 'exact' ? '' : '≈'}${percent(win)}`),
      ),
      oddsBar(odds, odds.seats),
    );
  });
