// The objectives with everybody's progress, and the laws.
import { emblem, sign } from '../art/symbols.js';
import { h } from '../common/dom.js';
import { cardFace, cardLook, cardText, playerTag } from './pieces.js';

/** @typedef {import('./position.js').Position} Position */
/** @typedef {import('../types.js').Objective} Objective */

/** @param {Position} position @param {Objective} objective @param {number} seat */
function standing(position, { card, scored_by: scoredBy, progress, needed }, seat) {
  const scored = scoredBy.includes(seat);
  const met = position.board.goals.some((goal) => goal.card === card && goal.met_by.includes(seat));
  const count = progress ? `${progress[seat]} of ${needed}` : 'not met';
  return h(
    'span.standing',
    {
      class: [`seat-${seat}`, scored ? 'scored' : met && 'met'],
      title: `${position.nameOf(seat)}: ${scored ? 'scored' : met ? 'could score' : count}`,
    },
    emblem(seat),
    scored ? sign('check') : (progress?.[seat] ?? (met ? '!' : '–')),
  );
}

/** @param {Position} position @param {Objective} objective */
function drawObjective(position, objective) {
  const card = position.card(objective.card);
  return h(
    'div.card',
    { class: cardLook(card) },
    cardText(card, `${objective.points} VP`),
    h(
      'div.standings',
      {},
      [...position.view.players.keys()].map((seat) => standing(position, objective, seat)),
    ),
  );
}

/** @param {Position} position */
export function drawObjectives(position) {
  const { objectives, laws } = position.view;
  const open = objectives.filter((objective) => objective.public);
  const secrets = objectives.filter((objective) => !objective.public);
  return [
    h('h3', {}, 'Public objectives'),
    open.length === 0 && h('p.faint', {}, 'None is revealed yet.'),
    h('div.cards', {}, open.map((objective) => drawObjective(position, objective)).reverse()),
    laws.length > 0 && h('h3', {}, 'Laws'),
    h(
      'div.cards',
      {},
      laws.map(({ card, outcome }) =>
        cardFace(
          position.card(`agenda:${card}`),
          outcome && outcome !== 'for' ? position.outcomeName(outcome) : 'Law',
        ),
      ),
    ),
    secrets.length > 0 && h('h3', {}, 'Scored secrets'),
    h(
      'div.cards',
      {},
      secrets.map(({ card, scored_by: scoredBy }) =>
        cardFace(
          position.card(card),
          scoredBy.map((seat) => playerTag(position, seat)),
        ),
      ),
    ),
  ];
}
