// Choosing a strategy card, and a technology.
import { sign } from '../art/symbols.js';
import { groupBy, h } from '../common/dom.js';
import { title } from '../common/words.js';
import { cardFace, playerTag } from '../table/pieces.js';
import { cardButton, declineButton, sideMoves, withVerb } from './parts.js';
import { headed } from './picks.js';

const COLUMNS = ['biotic', 'propulsion', 'cybernetic', 'warfare', 'units'];

/** @type {import('./parts.js').Composer} */
export function strategyCards(session, decision) {
  const { position } = session;
  const cards = position.view.strategy_cards.map(({ card, holder, trade_goods: goods }) => {
    const id = `strategy_card:${card}`;
    const move = decision.moves.find((other) => other.card === id);
    return move
      ? cardButton(session, move, goods > 0 && [sign('trade_goods'), `+${goods}`])
      : cardFace(position.card(id), holder !== null && playerTag(position, holder), true);
  });
  return {
    heading: decision.prompt,
    body: h('div.card-grid', {}, cards),
    buttons: declineButton(session, decision),
    wide: true,
  };
}

/** @type {import('./parts.js').Composer} */
export function technologies(session, decision) {
  const { position } = session;
  const cardOf = (/** @type {{card?: string}} */ { card = '' }) => position.card(card);
  const moves = withVerb(decision, 'card').sort(
    (a, b) => (cardOf(a).prerequisites?.length ?? 0) - (cardOf(b).prerequisites?.length ?? 0),
  );
  const offered = groupBy(moves, (move) => cardOf(move).color ?? 'units');
  const owned = groupBy(
    position.view.players[position.actor].technologies.map((id) =>
      position.card(`technology:${id}`),
    ),
    ({ color }) => color ?? 'units',
  );
  const columns = COLUMNS.filter((color) => offered.has(color)).map((color) =>
    h(
      'div.cards',
      {},
      h(
        'h3.tech-heading',
        {},
        color !== 'units' && sign(color),
        title(color),
        h('small', {}, `${owned.get(color)?.length ?? 0} owned`),
      ),
      offered.get(color)?.map((move) => cardButton(session, move)),
    ),
  );
  return {
    heading: headed(session, decision).heading,
    body: [h('div.columns', {}, columns), sideMoves(session, decision)],
    buttons: declineButton(session, decision),
    wide: moves.length > 3,
  };
}
