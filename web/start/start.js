// The start screen, and the frame of the pages that it leads to.
import { callAsHost, problemsOf } from '../common/api.js';
import { problemList } from '../common/controls.js';
import { fill, h } from '../common/dom.js';
import { advisePage } from './advise.js';
import { newGamePage } from './new_game.js';
import { oddsPage } from './odds.js';
import { savedGamesPage } from './saved_games.js';

/** @typedef {import('../types.js').Lobby} Lobby */

/** @type {Record<string, {name: string, blurb: string, draw: (lobby: Lobby) => HTMLElement}>} */
const PAGES = {
  new: { name: 'New game', blurb: 'Take a seat against bots, or with friends', draw: newGamePage },
  continue: { name: 'Continue', blurb: 'Every move of every game is saved', draw: savedGamesPage },
  advise: {
    name: 'Advise my game',
    blurb: 'Bring a position from your own table',
    draw: advisePage,
  },
  odds: { name: 'Battle odds', blurb: 'Space combats and invasions, worked out', draw: oddsPage },
};

/** @param {import('../common/dom.js').Child} content */
const home = (content) =>
  h(
    'div.home',
    {},
    h('img.crest', { src: '/icon.svg', alt: '' }),
    h('h1', {}, 'Mecatol'),
    h('p.motto', {}, 'An opponent and adviser for Twilight Imperium, fourth edition'),
    content,
    h(
      'p.faint.small-print',
      {},
      'An unofficial fan project, not affiliated with Fantasy Flight Games.',
    ),
  );

const doors = () =>
  h(
    'nav.doors',
    {},
    Object.entries(PAGES).map(([id, { name, blurb }]) =>
      h('a.door', { href: `#page=${id}` }, h('b', {}, name), h('span', {}, blurb)),
    ),
  );

/** @param {HTMLElement} screen @param {string} name @param {AbortSignal} signal */
export async function showStart(screen, name, signal) {
  const page = Object.hasOwn(PAGES, name) ? PAGES[name] : null;
  let content;
  try {
    const lobby = await callAsHost('GET', '/api/games');
    content = page
      ? h(
          'div.page',
          {},
          h(
            'header.row',
            {},
            h('h2', {}, page.name),
            h('a.button.quiet', { href: '#' }, '← Start page'),
          ),
          page.draw(lobby),
        )
      : home(doors());
  } catch (error) {
    content = home(problemList(problemsOf(error)));
  }
  if (!signal.aborted) fill(screen, h('main.start', {}, h('div.horizon'), content));
}
