// Small games that open just where a test needs them. Sol is the player's, at 304, next to 203.

export const MAP =
  '31 46 74 48 72 49 69 24 28 41 35 63 36 44 71 62 70 77 -1 -1 64 0 39 -1 -1 -1 26 0 40 -1 -1 -1 25 0 79';

export const EASY = [{ person: true }, { bot: 'easy' }, { bot: 'easy' }];

export function position({ sol, hacan, xxcha, ...table } = {}) {
  const players = [
    {
      faction: 'sol',
      strategy_cards: ['Leadership', 'Technology'],
      secrets: ['Master the Laws of Physics'],
      ...sol,
    },
    {
      faction: 'hacan',
      strategy_cards: ['Diplomacy', 'Trade'],
      secrets: ['Form a Spy Network'],
      ...hacan,
    },
    {
      faction: 'xxcha',
      strategy_cards: ['Politics', 'Warfare'],
      secrets: ['Gather a Mighty Fleet'],
      ...xxcha,
    },
  ];
  const objectives = ['Corner the Market', 'Sway the Council'];
  return { map: MAP, players, objectives, you: 'sol', speaker: 'xxcha', round: 1, ...table };
}

export const load = (changes) => ({ cmd: 'load', game: position(changes), seed: 1, deal: true });
