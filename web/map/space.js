// What is printed on a tile besides its planets: stars, anomalies, wormholes and hyperlanes.
import { s } from '../common/dom.js';
import { at, hexPath, sideMiddle } from './geometry.js';

/** @type {Record<string, string>} */
const LETTERS = { alpha: 'α', beta: 'β', gamma: 'γ', delta: 'δ' };

/** Numbers from 0 to 1 that are the same for a tile every time. @param {number} seed */
export function scatter(seed) {
  let state = seed * 7919 + 104729;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** @param {string} id @param {string[]} colors evenly from the middle out @param {object} props */
const glow = (id, colors, props = {}) =>
  s(
    'radialGradient',
    { id, ...props },
    colors.map((color, i) => s('stop', { offset: i / (colors.length - 1), 'stop-color': color })),
  );

export const paints = () =>
  s(
    'defs',
    {},
    glow('space', ['#18223c', '#131b31', '#0c1222']),
    glow('shading', ['#ffffff55', '#ffffff00', '#00000055', '#000000d0'], {
      cx: 0.32,
      cy: 0.28,
      r: 0.85,
    }),
    glow('supernova', ['#fffbe6', '#ffe08a', '#ff9838', '#d4431fb0', '#8c1d1840', '#8c1d1800']),
    glow('nebula', ['#c568e0a0', '#7a48c860', '#40309000']),
    glow('mist', ['#58b4e880', '#3a66c840', '#3a66c800']),
    glow('rift', ['#000', '#000', '#a9dcff', '#3d6fd070', '#3d6fd020', '#3d6fd000']),
    s('clipPath', { id: 'tile' }, s('path', { d: hexPath(0.98) })),
  );

/** @param {() => number} next */
function asteroid(next) {
  const centre = { x: next() * 170 - 85, y: next() * 140 - 70 };
  const size = 2.5 + next() ** 3 * 12;
  const corners = [0, 1, 2, 3, 4, 5, 6].map((i) => {
    const reach = size * (0.7 + next() * 0.5);
    return `${reach * Math.cos(i * 0.9)},${reach * Math.sin(i * 0.9)}`;
  });
  return s('polygon.asteroid', {
    points: corners.join(' '),
    transform: at(centre),
    opacity: 0.45 + next() / 2,
  });
}

/** @type {Record<string, (next: () => number) => Element[]>} */
const ANOMALIES = {
  asteroid_field: (next) => Array.from({ length: 46 }, () => asteroid(next)),
  supernova: () => [s('circle', { r: 98, fill: 'url(#supernova)' })],
  nebula: () => [
    s('ellipse', { cx: -20, cy: -10, rx: 95, ry: 70, fill: 'url(#nebula)' }),
    s('ellipse', { cx: 30, cy: 25, rx: 75, ry: 55, fill: 'url(#mist)' }),
  ],
  gravity_rift: () => [
    s('circle', { r: 92, fill: 'url(#rift)', opacity: 0.85 }),
    ...[52, 66, 80].map((rx) =>
      s('ellipse.orbit', { rx, ry: rx * 0.42, transform: 'rotate(-24)' }),
    ),
  ],
};

/** @param {string} kind @param {import('./geometry.js').Point} spot @param {number} scale */
const wormhole = (kind, spot, scale) =>
  s(
    'g.wormhole',
    { class: kind, transform: at(spot, scale) },
    s('circle.halo', { r: 15 }),
    s('circle.swirl', { r: 12 }),
    s('circle.mouth', { r: 9.5 }),
    s('text', { y: 4.5 }, LETTERS[kind]),
  );

/** @param {string[]} kinds @param {number} planets */
function wormholes(kinds, planets) {
  const spots =
    [
      [],
      [
        { x: -66, y: 4 },
        { x: 66, y: 4 },
        { x: -54, y: 38 },
        { x: 54, y: 38 },
      ],
    ][planets] ??
    [-1, 1, -1, 1].map((side, i) => (i < 2 ? { x: side * 40, y: 71 } : { x: side * 83, y: 0 }));
  return kinds.map((kind, i) =>
    planets
      ? wormhole(kind, spots[i], planets === 1 && kinds.length < 3 ? 1.2 : 0.85)
      : wormhole(kind, { x: (i - (kinds.length - 1) / 2) * 50, y: 14 }, kinds.length > 1 ? 1.5 : 2),
  );
}

/** @param {number[]} sides */
function lane(sides) {
  const [from, to] = sides.map(sideMiddle);
  const d = `M${from.x} ${from.y}Q0 0 ${to.x} ${to.y}`;
  return [s('path.lane-glow', { d }), s('path.lane', { d })];
}

/** @param {import('../types.js').System} system @param {number} planets how many lie on it */
export function drawSpace(system, planets) {
  if (system.lanes) return [s('path.hyperlane', { d: hexPath(0.98) }), system.lanes.map(lane)];
  const next = scatter(system.tile);
  const stars = Array.from({ length: 22 }, () => `M${next() * 180 - 90} ${next() * 160 - 80}h.1`);
  return [
    s('path.tile', { d: hexPath(0.98) }),
    s(
      'g',
      { 'clip-path': 'url(#tile)' },
      s('path.stars', { d: stars.join('') }),
      system.anomalies.map((anomaly) => ANOMALIES[anomaly]?.(next)),
    ),
    system.anomalies.length > 0 && s('path.anomaly-edge', { d: hexPath(0.94), pathLength: 60 }),
    wormholes(system.wormholes, planets),
  ];
}
