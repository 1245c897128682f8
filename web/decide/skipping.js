// The questions that are answered without being shown.
import { stored } from '../common/storage.js';
import { scoresSecret } from './parts.js';

/** @type {Record<string, {label: string, usual: boolean}>} */
export const SKIPS = {
  last_deal: { label: 'The last chance to deal before my turn ends', usual: true },
  planet_order: { label: 'The order in which invaded planets are resolved', usual: true },
  reactions: { label: 'All my optional reactions and abilities', usual: false },
  offers: { label: 'Offers from other players', usual: false },
  others: { label: 'When advising: the other players’ reactions', usual: true },
};

/** @param {string} name */
export const skips = (name) => stored.get(`skip.${name}`, SKIPS[name].usual);

export const mutedCards = () => stored.get('muted', /** @type {string[]} */ ([]));

/** @param {import('./parts.js').Session} session @param {import('../types.js').Decision} decision */
export function isSkipped({ position, sequel }, { kind, moves, seat }) {
  const options = moves.filter(({ verb }) => verb !== 'done');
  if (kind === 'next_planet') return skips('planet_order');
  if (options.length === moves.length) return false;
  switch (kind) {
    case 'ability':
      if (seat !== position.seat) return skips('others');
      if (options.some(scoresSecret)) return false;
      return skips('reactions') || options.every(({ card = '' }) => mutedCards().includes(card));
    case 'deal_chance':
      return skips('last_deal');
    case 'deal_reply':
      // With a sequel waiting, this may be the counter to the player's own offer.
      return skips('offers') && seat === position.seat && !sequel;
    case 'follow':
    case 'produce':
      return skips('last_deal') && options.every(({ verb }) => verb === 'deal');
    default:
      return false;
  }
}

/** @param {import('../types.js').Decision} decision */
export const usualAnswer = ({ moves }) =>
  (moves.find(({ verb }) => verb === 'done') ?? moves[0]).move;
