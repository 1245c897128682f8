// Hints: asking for them, showing them and playing one.
import { button, working } from '../common/controls.js';
import { h } from '../common/dom.js';
import { stored } from '../common/storage.js';
import { capital, percent } from '../common/words.js';

/** @typedef {import('../types.js').Advice} Advice */

const PLANS_SHOWN = 3;

export const hintMilliseconds = () => stored.get('hint_ms', 2000);

export class Adviser {
  /** @param {import('./session.js').Session} session */
  constructor(session) {
    this.session = session;
    /** @type {?Advice} */
    this.advice = null;
    /** @type {?object} stands for the search that is running */
    this.search = null;
    this.shown = 0;
  }

  plans() {
    return this.advice?.candidates.slice(0, PLANS_SHOWN) ?? [];
  }

  dismiss() {
    if (this.search) this.stop();
    this.advice = this.search = null;
  }

  stop() {
    this.session.ask({ cmd: 'stop' }).catch(() => {});
  }

  async ask() {
    const { session } = this;
    if (this.search || !session.position.decision) return;
    const search = (this.search = {});
    this.advice = null;
    session.choice.back();
    try {
      const advice = await session.ask({ cmd: 'suggest', ms: hintMilliseconds() });
      if (this.search === search) this.advice = advice;
    } catch (error) {
      session.complain(error);
    }
    if (this.search === search) this.search = null;
    this.shown = 0;
    session.changed();
  }

  /** A plan stops where others may react, and goes on if nobody does. @param {number} rank */
  play(rank) {
    const { session } = this;
    const { moves } = this.plans()[rank];
    const line = session.events.length;
    /** @param {string[]} left */
    const playOn = async (left) => {
      session.sequel = null;
      const { played } = await session.send({
        cmd: 'play',
        moves: left,
        skip: session.position.table.advises,
      });
      const rest = left.slice(played.length);
      if (rest.length === 0 || session.position.table.advises) return;
      session.sequel = async (decision) => {
        session.sequel = null;
        const others = session.events
          .slice(line)
          .some(({ type, seat }) => type === 'use' && seat !== decision.seat);
        if (others || !decision.moves.some(({ move }) => move === rest[0])) return false;
        await playOn(rest);
        return true;
      };
    };
    return session.act(() => playOn(moves));
  }

  /** @param {Advice['candidates'][number]} plan @param {number} rank */
  drawPlan({ text, win, ci95, reasons, battles = [] }, rank) {
    const show = () => {
      if (this.shown === rank) return;
      this.shown = rank;
      this.session.updates.dispatchEvent(new Event('glance'));
    };
    return button(
      [
        h('span.rank', {}, rank + 1),
        h('b.what', {}, text),
        h(
          'span.why',
          {},
          battles.map((battle) =>
            h(
              'small',
              {},
              `Battle for ${this.session.position.placeName(battle.at)}: ${percent(battle.win)}`,
            ),
          ),
          reasons.map((reason) => h('small', {}, capital(reason))),
        ),
        h(
          'span.win',
          {},
          h('b', {}, percent(win, 1)),
          h(
            'small',
            { title: '95% interval' },
            `${(ci95[0] * 100).toFixed(1)}–${(ci95[1] * 100).toFixed(1)}`,
          ),
        ),
      ],
      () => this.play(rank),
      { class: 'plan', 'data-key': `plan ${rank}`, onmouseenter: show, onfocus: show },
    );
  }

  draw() {
    const { advice } = this;
    if (this.search)
      return h(
        'div.advice',
        {},
        h(
          'div.row',
          {},
          working('Searching…'),
          button('Enough', () => this.stop()),
        ),
      );
    if (!advice) return null;
    const close = () => {
      this.dismiss();
      this.session.changed();
    };
    return h(
      'div.advice',
      { role: 'group', 'aria-label': 'Advice' },
      h(
        'div.row',
        {},
        h('h3', {}, 'Best plans · chance to win'),
        button('×', close, { class: 'quiet close', 'aria-label': 'Hide advice' }),
      ),
      h('p.faint', {}, advice.verdict, ' Click a plan to play it.'),
      this.plans().map((plan, rank) => this.drawPlan(plan, rank)),
      advice.threat && h('p.threat', {}, advice.threat.text),
      h('p.faint', {}, `From ${advice.playouts} playouts.`),
    );
  }
}
