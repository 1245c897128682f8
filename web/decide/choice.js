// The choice that the player is putting together. The server drafts it: nothing is played until
// they confirm.

/** @typedef {import('../types.js').Wish} Wish */
/** @typedef {import('../types.js').Draft} Draft */
/** @typedef {import('../types.js').Move} Move */

/** What each kind of question opens with. Whatever is left out, the server suggests. @type {Record<string, Wish>} */
const OPENINGS = { move: { units: [] }, produce: { units: [] }, land: {}, pay: {}, deal_terms: {} };

export class Choice {
  /** @param {import('../table/session.js').Session} session */
  constructor(session) {
    this.session = session;
    this.isPrepared = false;
    this.isDrafting = false;
    this.isPlain = false; // the player has asked for the bare list of moves
    /** @type {?Wish} */
    this.wish = null;
    /** @type {?Draft} */
    this.draft = null;
    /** @type {?import('../types.js').Decision} the question that the opening move leads to */
    this.next = null;
    /** @type {?Move} the activation, outcome or deal that the choice begins with */
    this.opening = null;
    /** @type {Record<string, number>} counts that only the dialog needs */
    this.counts = {};
    /** @type {Promise<unknown>} */
    this.drafted = Promise.resolve();
  }

  /** The system that the player has clicked, and not yet activated. */
  get system() {
    return this.opening?.verb === 'activate' ? this.opening.at : undefined;
  }

  /** @param {Wish} [wish] in place of the usual opening */
  async prepare(wish = OPENINGS[this.session.position.decision?.kind ?? '']) {
    this.isPrepared = true;
    if (wish) await this.revise(wish);
  }

  /** @param {Wish} wish */
  revise(wish) {
    this.wish = wish;
    this.isDrafting = true;
    this.session.updates.dispatchEvent(new Event('busy'));
    /** @param {?Draft} draft */
    const take = (draft) => {
      if (this.wish !== wish) return;
      this.isDrafting = false;
      this.draft = draft;
      this.next ??= draft?.decision ?? null;
      if (!this.session.busy) this.session.changed();
    };
    this.drafted = this.session.ask({ cmd: 'draft', ...wish }).then(take, (error) => {
      if (this.session.choice === this) this.session.complain(error);
      take(null);
    });
    return this.drafted;
  }

  /** @param {Move} move @param {Wish} wish */
  open(move, wish = {}) {
    this.opening = move;
    this.draft = this.next = null;
    this.counts = {};
    this.isPlain = false;
    this.session.adviser.dismiss();
    return this.revise({ moves: [move.move], ...wish });
  }

  /** @param {Move} activation */
  aim(activation) {
    return this.open(activation, { units: [] });
  }

  back() {
    if (this.opening) {
      this.opening = this.wish = this.draft = this.next = null;
      this.isDrafting = false;
    }
    this.isPlain = false;
    this.session.changed();
  }

  /** Plays the draft, once the last click is in it. @param {string[]} more */
  confirm(more = []) {
    return this.session.act(async () => {
      await this.drafted;
      if (this.draft)
        await this.session.send({ cmd: 'play', moves: [...this.draft.moves, ...more] });
    });
  }
}
