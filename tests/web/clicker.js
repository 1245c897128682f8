// Answers any question through its dialog, by clicks alone.
import { question } from './harness.js';

const confirm = (panel) => panel.locator('[data-key="confirm"]').click();

async function suggested(page, panel) {
  await panel.locator('[data-key="Suggest"]').click();
  await question(page);
  await confirm(panel);
}

async function takeTurn(page, panel, turn) {
  const lit = page.locator('.system.lit');
  const count = await lit.count();
  if (count === 0) {
    const ending = '[data-move^="play "], [data-move="pass"], [data-move="done"]';
    return panel.locator(ending).first().click();
  }
  await lit.nth((turn * 7) % count).click();
  await question(page);
  return (await panel.locator('[data-key="Suggest"]').count())
    ? suggested(page, panel)
    : confirm(panel);
}

async function vote(page, panel) {
  const outcomes = panel.locator('[data-key^="outcome "]');
  if ((await outcomes.count()) === 0) return panel.locator('[data-move="done"]').click();
  await outcomes.first().click();
  await question(page);
  return confirm(panel);
}

const BY_KIND = {
  action: takeTurn,
  move: suggested,
  produce: suggested,
  vote,
  land: (page, panel) => confirm(panel),
  pay: (page, panel) => confirm(panel),
  fleet_tokens: (page, panel) => confirm(panel),
};

/** `turn` varies the choices. */
export function answer(page, kind, turn) {
  const panel = page.locator('.decision');
  return BY_KIND[kind]?.(page, panel, turn) ?? panel.locator('[data-move]').first().click();
}
