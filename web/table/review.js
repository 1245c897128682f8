// After the game: how the chances ran, and the decisions that cost most.
import { emblemShape } from '../art/symbols.js';
import { problemsOf } from '../common/api.js';
import { button, problemList, working } from '../common/controls.js';
import { h, s } from '../common/dom.js';
import { openDialog } from '../common/popups.js';
import { capital, counted, percent } from '../common/words.js';
import { playerTag } from './pieces.js';

/** @typedef {import('../types.js').Review} Review */
/** @typedef {import('./position.js').Position} Position */

/** @param {Position} position @param {Review['chances']} chances */
function chart(position, chances) {
  const width = Math.min(900, innerWidth - 60);
  const [left, right, top, bottom] = [42, width - 14, 10, 240];
  const x = (/** @type {number} */ i) =>
    left + ((right - left) * i) / Math.max(1, chances.length - 1);
  const y = (/** @type {number} */ chance) => bottom - (bottom - top) * chance;
  const lines = [...position.view.players.keys()].map((seat) => {
    const peak = chances.reduce(
      (best, { win }, i) => (win[seat] > chances[best].win[seat] ? i : best),
      0,
    );
    return s(
      'g',
      { class: [`seat-${seat}`, seat === position.seat && 'own'] },
      s('polyline', { points: chances.map(({ win }, i) => `${x(i)},${y(win[seat])}`).join(' ') }),
      emblemShape(seat, {
        transform: `translate(${x(peak)} ${y(chances[peak].win[seat])}) scale(.8)`,
      }),
    );
  });
  return s(
    'svg.chart',
    {
      viewBox: `0 0 ${width} ${bottom + 24}`,
      role: 'img',
      'aria-label': 'Each player’s chance to win over the game',
    },
    [0, 0.25, 0.5, 0.75, 1].map((chance) => [
      s('path.grid', { d: `M${left} ${y(chance)}H${right}` }),
      s('text', { x: left - 6, y: y(chance) + 4, 'text-anchor': 'end' }, percent(chance)),
    ]),
    chances.map(
      ({ round }, i) =>
        round > 0 &&
        round !== chances[i - 1]?.round && [
          s('path.grid', { d: `M${x(i)} ${top}V${bottom}` }),
          s('text', { x: x(i) + 3, y: bottom + 17 }, width > 600 ? `Round ${round}` : round),
        ],
    ),
    lines,
    chances.map(({ text }, i) =>
      s(
        'rect.moment',
        { x: x(i), y: top, width: x(1) - left, height: bottom - top },
        s('title', {}, text),
      ),
    ),
  );
}

/** @param {Position} position @param {Review} review */
const drawCourse = (position, { chances, swings, warning }) => [
  problemList(warning ? [warning] : []),
  h('h3', {}, 'Chance to win'),
  chances.length > 0 && chart(position, chances),
  h(
    'div.chips',
    {},
    [...position.view.players.keys()].map((seat) => playerTag(position, seat)),
  ),
  swings.length > 0 && h('h3', {}, 'Where your chance turned'),
  swings.map(({ round, from, to, text }) =>
    h(
      'div.finding',
      {},
      h('small', {}, `Round ${round}`),
      h('span', {}, text),
      h('b', { class: to > from ? 'gain' : 'loss' }, `${percent(from)} → ${percent(to)}`),
    ),
  ),
  h('h3', {}, 'Your costliest decisions'),
];

/** @param {Review} review */
const drawMistakes = ({ mistakes, decisions, complete }) => [
  mistakes.map(({ round, played, better, cost }) =>
    h(
      'div.finding',
      {},
      h('small', {}, `Round ${round}`),
      h(
        'span',
        {},
        h('div.faint', {}, `Played: ${played.text}`),
        h('b', {}, `Better: ${better.text}`),
        better.reasons.map((reason) => h('div.faint', {}, capital(reason))),
      ),
      h('b.loss', {}, `−${percent(cost)}`),
    ),
  ),
  h(
    'p.faint',
    {},
    `${counted(decisions, 'decision')} searched, on what you knew then`,
    mistakes.length ? '.' : '; none was clearly a mistake.',
    !complete &&
      ' The search was cut short; mecatol review, on the downloaded save, goes through it all.',
  ),
];

/** The chart comes at once, from a review that hardly searches. @param {import('./session.js').Session} session */
export async function showReview(session) {
  const { position, adviser } = session;
  /** @type {import('../common/dom.js').Child} */
  let content = working('Replaying the game…');
  const { dialog, redraw } = openDialog('Review', () => content, 'large');
  dialog.addEventListener('close', () => adviser.stop());
  try {
    const course = drawCourse(position, await session.ask({ cmd: 'review', playouts: 1 }));
    const enough = button('Enough', () => adviser.stop());
    content = [
      course,
      h('div.row', {}, working('Searching your decisions, for up to a minute…'), enough),
    ];
    redraw();
    if (dialog.open) content = [course, drawMistakes(await session.ask({ cmd: 'review' }))];
  } catch (error) {
    content = problemList(problemsOf(error));
  }
  redraw();
}
