// A planet with its name, values and marks.
import { emblemShape, signShape } from '../art/symbols.js';
import { s } from '../common/dom.js';
import { at } from './geometry.js';
import { scatter } from './space.js';

/** @typedef {import('../types.js').Planet} Planet */

/** Cloud bands, as chords of the globe. @param {Planet} planet @param {number} r */
function bands(planet, r) {
  const next = scatter(
    [...planet.id].reduce((sum, letter) => sum * 3 + letter.charCodeAt(0), 0) % 9973,
  );
  const stripes = [-0.62, -0.28, 0.08, 0.45].map((height) => {
    const y = (height + next() * 0.16) * r;
    const reach = Math.sqrt(r * r - y * y) - 2;
    const d = `M${-reach} ${y}Q0 ${y + r * 0.22} ${reach} ${y}`;
    return s('path.band', {
      d,
      class: next() > 0.5 && 'dark',
      'stroke-width': r * (0.07 + next() * 0.14),
    });
  });
  return s('g', { transform: `rotate(${next() * 60 - 30})` }, stripes);
}

/** The plate under a planet: resources, influence, then its signs. @param {Planet} planet @param {boolean} attached */
function plate(planet, attached) {
  const STEP = 14.5;
  const signs = [...planet.traits, ...planet.specialties];
  if (planet.legendary) signs.push('legendary');
  if (attached) signs.push('attachment');
  const width = (2 + signs.length) * STEP + 6;
  const x = (/** @type {number} */ place) => -width / 2 + 3 + STEP * (place + 0.5);
  return [
    s('rect.plate', { x: -width / 2, y: -9, width, height: 18, rx: 6 }),
    s('text.value.resources', { x: x(0), y: 5.5 }, planet.resources),
    s('text.value.influence', { x: x(1), y: 5.5 }, planet.influence),
    signs.map((name, i) => signShape(name, { transform: at({ x: x(i + 2), y: 0 }, 0.62) })),
  ];
}

/**
 * @param {Planet} planet @param {{x: number, y: number, r: number}} spot
 * @param {boolean} attached whether anything is attached to it
 */
export function drawPlanet(planet, spot, attached) {
  const { r } = spot;
  const { controller, name } = planet;
  const look = planet.id.startsWith('mecatol_rex') ? 'rex' : (planet.traits[0] ?? 'plain');
  const room = r > 30 ? 130 : r > 25 ? 63 : 58;
  const size = Math.max(10.5, Math.min(r > 25 ? 13.5 : 12, (room / name.length) * 1.8));
  const squeezed = name.length * size * 0.55 > room;
  return s(
    'g.planet',
    {
      transform: at(spot),
      class: [look, planet.exhausted && 'exhausted'],
      'data-planet': planet.id,
    },
    s('circle.globe', { r }),
    bands(planet, r),
    s('circle', { r, fill: 'url(#shading)' }),
    planet.custodians && [
      s('circle.custodians', { r: 14 }),
      s('text.custodians-cost', { y: 5.5 }, '1★'),
    ],
    controller !== null && [
      s('circle.control', { r: r + 1.5, class: `seat-${controller}` }),
      emblemShape(controller, { transform: at({ x: -r * 0.78, y: -r * 0.78 }, 0.72) }),
    ],
    s(
      'g.values',
      { transform: at({ x: 0, y: r + 1 }, r > 25 ? 1 : 0.88) },
      plate(planet, attached),
    ),
    s(
      'text.name',
      {
        x: -spot.x * (r > 25 ? 0.13 : 0.08),
        y: r + 9 + size,
        'font-size': size,
        textLength: squeezed && room,
        lengthAdjust: 'spacingAndGlyphs',
      },
      name,
    ),
  );
}
