// A page's seat at one game: it follows the server, and sends it the player's moves.
import { call, gamePath, problemsOf, Refusal } from '../common/api.js';
import { toast } from '../common/popups.js';
import { Choice } from '../decide/choice.js';
import { isSkipped, usualAnswer } from '../decide/skipping.js';
import { Adviser } from './adviser.js';
import { Position } from './position.js';

/** @typedef {import('../types.js').Table} Table */
/** @typedef {import('../types.js').Decision} Decision */

const RETRY_MS = 1000;
const MOST_STEPS = 200;
const STAND_IN = 'mcts:ms=300';

/** Whether a player would see this question as part of the last. @param {Decision} decision */
const continues = (decision) => decision.midway || decision.kind === 'move';

export class Session {
  /**
   * @param {string} game @param {string} key @param {AbortSignal} signal ends the session
   * @param {Table} table @param {import('../types.js').Card[]} cards
   */
  constructor(game, key, signal, table, cards) {
    this.game = game;
    this.key = key;
    this.signal = signal;
    this.position = new Position(
      table,
      new Map(cards.map((card) => [`${card.kind}:${card.id}`, card])),
    );
    this.events = table.events;
    this.choice = new Choice(this);
    this.adviser = new Adviser(this);
    this.busy = false;
    this.offline = false;
    this.editing = false;
    /**
     * What to do at the next decision, when a choice was cut short by others' chances to react.
     * @type {?(decision: Decision) => Promise<boolean>} whether it dealt with the decision
     */
    this.sequel = null;
    /** Fires "change" when there is something to draw, and "lost" when the seat is gone. */
    this.updates = new EventTarget();
  }

  /** @param {string} game @param {string} key @param {AbortSignal} signal */
  static async open(game, key, signal) {
    const table = await call('POST', gamePath(game), key, { cmd: 'table' }, signal);
    const { cards } = await call(
      'POST',
      gamePath(game),
      key,
      { cmd: 'cards', edition: table.view.edition },
      signal,
    );
    return new Session(game, key, signal, table, cards);
  }

  /** @param {object} request */
  ask(request) {
    return call('POST', gamePath(this.game), this.key, request, this.signal);
  }

  changed() {
    if (!this.signal.aborted) this.updates.dispatchEvent(new Event('change'));
  }

  /** @param {unknown} error */
  complain(error) {
    const isOvertaken = error instanceof Refusal && error.code === 'stale';
    if (!this.signal.aborted && !isOvertaken) toast(problemsOf(error)[0]);
  }

  /** @param {number} [after] a version to wait beyond */
  async refresh(after) {
    /** @type {Table} */
    const table = await this.ask({
      cmd: 'table',
      after,
      epoch: this.position.table.epoch,
      from: this.events.length,
    });
    if (table.version <= this.position.table.version && !this.offline) return;
    const moment = () =>
      JSON.stringify([this.position.decision, this.position.view, this.events.length]);
    const before = moment();
    this.offline = false;
    this.events = [...this.events.slice(0, table.from), ...table.events];
    this.position = new Position(table, this.position.cards);
    if (moment() !== before) {
      this.choice = new Choice(this);
      this.adviser.dismiss();
    }
  }

  /** Runs until the session ends, through any restart of the server. */
  async follow() {
    /** @type {unknown} */
    let seen = null;
    while (!this.signal.aborted) {
      try {
        if (seen !== this.position) this.act(async () => {});
        seen = this.position;
        await this.refresh(this.offline ? undefined : this.position.table.version);
      } catch (error) {
        if (error instanceof Refusal && ['forbidden', 'no_game'].includes(error.code)) {
          this.updates.dispatchEvent(new CustomEvent('lost', { detail: error }));
          return;
        }
        this.offline = !(error instanceof Refusal && error.code === 'seat_changed');
        this.changed();
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  /**
   * Does one thing at a time. The page is drawn once the player has something to see or decide.
   * @param {() => Promise<unknown>} work
   */
  async act(work) {
    if (this.busy) return false;
    this.busy = true;
    this.updates.dispatchEvent(new Event('busy'));
    try {
      await work();
      while (!this.offline && (await this.answerUnasked()));
      return true;
    } catch (error) {
      this.sequel = null;
      this.complain(error);
      // The game may have moved on, to a question that is yet to be drafted.
      if (this.position.decision && !this.choice.isPrepared) await this.choice.prepare();
      return false;
    } finally {
      this.busy = false;
      this.changed();
    }
  }

  /** Takes one step that needs nothing from the player, and says whether there was one. */
  async answerUnasked() {
    const { choice, position } = this;
    const { decision, table } = position;
    if (
      !decision ||
      choice.isPrepared ||
      (!table.advises && table.seats[table.seat].bot !== 'none')
    )
      return false;
    if (isSkipped(this, decision)) await this.send({ cmd: 'play', move: usualAnswer(decision) });
    else if (!(await this.sequel?.(decision))) await choice.prepare();
    return true;
  }

  /** A move counts only if the game is still as this page shows it. @param {Record<string, unknown>} request */
  async send(request) {
    const version = request.cmd === 'play' ? this.position.table.version : undefined;
    try {
      return await this.ask({ ...request, version });
    } finally {
      await this.refresh();
    }
  }

  /** @param {string[]} moves */
  play(moves) {
    return this.act(() => this.send({ cmd: 'play', moves }));
  }

  /** @param {(decision: Decision) => boolean} goesOn whether the bot answers this one too */
  delegate(goesOn = continues) {
    return this.act(async () => {
      this.sequel = null;
      for (let step = 0; step < MOST_STEPS; step++) {
        await this.send({ cmd: 'play', bot: STAND_IN });
        if (!this.position.decision || !goesOn(this.position.decision)) return;
      }
    });
  }

  /** Goes back to the start of the last thing that the player chose. */
  undo() {
    return this.act(async () => {
      this.sequel = null;
      await this.send({ cmd: 'undo' });
      for (let step = 0; step < MOST_STEPS; step++) {
        const { decision } = this.position;
        if (!decision || !(continues(decision) || isSkipped(this, decision))) return;
        await this.send({ cmd: 'undo' });
      }
    });
  }

  /** Whether anybody has used an ability since this line of the log. @param {number} line */
  wasInterrupted(line) {
    return this.events.slice(line).some(({ type }) => type === 'use');
  }

  /** The log since the player's last turn. */
  news() {
    const turns = ['activate', 'strategic_action', 'pass', 'strategy_card'];
    const last = this.events.findLastIndex(
      ({ type = '', seat }) => turns.includes(type) && seat === this.position.seat,
    );
    const since = this.events.slice(last + 1);
    const first = since.findIndex(({ type = '' }) => turns.includes(type));
    // After passing, the rest of the round would bury the map: one turn for each player is enough.
    const starts = since.flatMap(({ type = '' }, i) => (turns.includes(type) ? [i] : []));
    return first < 0 ? [] : since.slice(starts.at(1 - this.position.view.players.length) ?? first);
  }
}
