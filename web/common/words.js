// Ids and numbers as people read them.

/** @type {Record<string, string>} */
const NAMES = {
  pds: 'PDS',
  base: 'Base game',
  pok: 'Prophecy of Kings',
  pok_codex: 'Prophecy of Kings + Codices',
  thunders_edge: "Thunder's Edge",
  stage_1_objective: 'Stage I objective',
  stage_2_objective: 'Stage II objective',
};

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A message that starts with a field's name keeps its spelling. @param {string} text */
export const sentence = (text) => (/^\S+:/.test(text) ? text : capital(text));

/** "war_sun" is "War sun". @param {string} id */
export const title = (id) => NAMES[id] ?? capital(id.replaceAll('_', ' '));

/** @param {number} chance @param {number} decimals */
export const percent = (chance, decimals = 0) => `${(chance * 100).toFixed(decimals)}%`;

/** @param {number} count @param {string} thing */
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? '' : 's'}`;
