// A player's planets and cards: the hand panel, and the sheet of any other player.
import { sign } from '../art/symbols.js';
import { unitIcon, unitName } from '../art/units.js';
import { h } from '../common/dom.js';
import { title } from '../common/words.js';
import { cardFace, planetText } from './pieces.js';

/** @typedef {import('./position.js').Position} Position */
/** @typedef {import('../types.js').CardsByKind} CardsByKind */

/** @param {CardsByKind} cards @returns {string[]} ids with their kinds */
export const listed = (cards) =>
  Object.entries(cards).flatMap(([kind, ids]) => ids.map((id) => `${kind}:${id}`));

/** @type {[string, RegExp][]} */
const SHELVES = [
  ['Secret objectives', /^secret_objective/],
  ['Action cards', /^action_card/],
  ['Technologies', /^technology/],
  ['Leaders', /^(agent|commander|hero)/],
  ['Relics and finds', /^(relic|legendary_ability|\w+_exploration)/],
  ['Faction', /^(faction_ability|unit)/],
  ['Promissory notes', /^promissory_note/],
];

/** @param {Position} position @param {number} seat @param {string} id */
function heldCard(position, seat, id) {
  const player = position.view.players[seat];
  const card = position.card(id);
  const goal = position.board.goals.find((other) => other.card === id);
  if (listed(player.locked).includes(id))
    return cardFace(card, [sign('lock'), title(card.kind)], true);
  if (listed(player.exhausted).includes(id)) return cardFace(card, 'Exhausted', true);
  if (goal?.met_by.includes(seat)) return cardFace(card, [sign('check'), 'Met']);
  if (goal?.needed) return cardFace(card, `${goal.progress} of ${goal.needed}`);
  if (card.kind === 'promissory_note' && listed(player.play_area).includes(id))
    return cardFace(card, 'In play');
  return cardFace(card, /agent|commander|hero/.test(card.kind) && title(card.kind));
}

/** The units that a player holds captive, and those of theirs that others hold. @param {Position} position @param {number} seat */
function drawCaptives(position, seat) {
  const chips = position.view.players.flatMap(({ units }, owner) =>
    units.flatMap(({ unit, count = 1, captured_by: captor }) => {
      if (captor === undefined || (captor !== seat && owner !== seat)) return [];
      const whose =
        captor === seat ? `from ${position.nameOf(owner)}` : `held by ${position.nameOf(captor)}`;
      return h(
        'span.chip',
        {},
        unitIcon(unit, owner),
        `${unitName({ unit })}${count > 1 ? ` ×${count}` : ''} ${whose}`,
      );
    }),
  );
  return chips.length > 0 && [h('h3', {}, 'Captured units'), h('div.chips', {}, chips)];
}

/** @param {Position} position @param {number} seat */
export function drawHoldings(position, seat) {
  const player = position.view.players[seat];
  const planets = position.board.planets.filter(({ controller }) => controller === seat);
  const ownUnits = Object.values(position.board.players[seat].unit_cards).filter(
    (id) => id.startsWith('unit:') && position.card(id).faction,
  );
  const ids = [
    ...[player.hand, player.play_area, player.locked].flatMap(listed),
    ...ownUnits,
  ].filter((id) => !position.view.attachments.some(({ card }) => card === id));
  return [
    h('h3', {}, 'Planets'),
    h(
      'div.chips',
      {},
      planets.map((planet) =>
        h('span.chip', { class: planet.exhausted && 'spent' }, planetText(planet)),
      ),
    ),
    drawCaptives(position, seat),
    SHELVES.map(([heading, pattern]) => {
      const shelf = ids.filter((id) => pattern.test(id));
      return (
        shelf.length > 0 && [
          h('h3', {}, heading),
          h(
            'div.cards',
            {},
            shelf.map((id) => heldCard(position, seat, id)),
          ),
        ]
      );
    }),
  ];
}
