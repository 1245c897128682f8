// The table: lays out the panels, and draws them when the session changes.
import { problemsOf } from '../common/api.js';
import { button, problemList, working } from '../common/controls.js';
import { fill, h } from '../common/dom.js';
import { hideTip } from '../common/popups.js';
import { DecisionPanel } from '../decide/panel.js';
import { GalaxyMap } from '../map/map.js';
import { showArrival } from './arrival.js';
import { drawHeader } from './header.js';
import { drawHoldings } from './holdings.js';
import { Log } from './log.js';
import { drawObjectives } from './objectives.js';
import { drawPlayers } from './players.js';
import { Session } from './session.js';

/** The panels that a small screen shows one at a time. */
const TABS = {
  decision: 'Act',
  players: 'Players',
  objectives: 'Objectives',
  hand: 'Hand',
  log: 'Log',
};

/** @param {HTMLElement} screen @param {unknown} error */
function showFailure(screen, error) {
  const back = h('a.button', { href: '#' }, 'Start page');
  fill(
    screen,
    h(
      'main.start',
      {},
      h(
        'div.page',
        {},
        h('h2', {}, 'This game cannot be opened'),
        problemList(problemsOf(error)),
        back,
      ),
    ),
  );
}

/** @param {Session} session @param {KeyboardEvent} event */
function onKey(session, event) {
  const isTyping =
    event.target instanceof Element && event.target.matches('input, textarea, select');
  if (
    isTyping ||
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    document.querySelector('dialog')
  )
    return;
  if (event.key === 'h') session.adviser.ask();
  if (event.key === 'u' && session.position.isHost) session.undo();
  if (event.key === 'Escape') session.choice.back();
}

/** @param {Session} session */
function layOut(session) {
  const [map, decision, log] = [new GalaxyMap(session), new DecisionPanel(session), new Log()];
  const [header, tabs, warning] = [
    h('header.bar'),
    h('nav.tabs'),
    h('div.warning', { role: 'alert' }),
  ];
  const [players, objectives, hand] = ['players', 'objectives', 'hand'].map((name) =>
    h('section.panel.scroll', { class: name, 'aria-label': name }),
  );
  const logPanel = h('section.panel.log-panel', {}, h('h3', {}, 'Log'), log.element);
  const root = h(
    'main.table',
    {},
    header,
    h('div.left', {}, players, objectives),
    map.element,
    h('div.right', {}, decision.element, tabs, logPanel),
    hand,
  );
  map.element.append(warning);
  /** @param {string} tab */
  const showTab = (tab) => {
    root.dataset.tab = tab;
    fill(
      tabs,
      Object.entries(TABS).map(([name, label]) =>
        button(label, () => showTab(name), { class: `for-${name}`, 'aria-pressed': name === tab }),
      ),
    );
  };
  showTab('decision');
  root.addEventListener(
    'asked',
    () => matchMedia('(max-width: 899px)').matches && showTab('decision'),
  );

  /** @type {unknown} */
  let drawn = null;
  const draw = () => {
    const { position, offline } = session;
    const { unsaved } = position.table;
    hideTip();
    root.ariaBusy = String(session.busy || session.choice.isDrafting);
    root.dataset.version = String(position.table.version);
    document.title = position.decision ? 'Your move · Mecatol' : 'Mecatol';
    fill(header, drawHeader(session));
    fill(
      warning,
      offline
        ? working('The server does not answer. Your game is saved; waiting to go on…')
        : unsaved && `Not saved: ${unsaved}`,
    );
    map.draw();
    decision.draw();
    if (drawn === position) return;
    drawn = position;
    fill(players, drawPlayers(session));
    fill(objectives, drawObjectives(position));
    fill(hand, drawHoldings(position, position.seat));
    log.draw(session);
  };
  session.updates.addEventListener('change', draw);
  session.updates.addEventListener('glance', () => map.draw());
  session.updates.addEventListener('busy', () => (root.ariaBusy = 'true'));
  return root;
}

/** @param {HTMLElement} screen @param {string} game @param {string} key @param {AbortSignal} signal */
export async function showTable(screen, game, key, signal) {
  fill(screen, h('main.start', {}, working('Opening the game…')));
  try {
    const session = await Session.open(game, key, signal);
    fill(screen, layOut(session));
    session.updates.addEventListener('lost', (event) =>
      showFailure(screen, /** @type {CustomEvent} */ (event).detail),
    );
    addEventListener('keydown', (event) => onKey(session, event), { signal });
    showArrival(session);
    session.follow();
  } catch (error) {
    if (!signal.aborted) showFailure(screen, error);
  }
}
