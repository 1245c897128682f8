import assert from 'node:assert/strict';
import { test } from 'node:test';
import { answer } from './clicker.js';
import { launchBrowser, openPage, press, question, Server } from './harness.js';

const MOST_DECISIONS = 2000;

test('a whole game is played by clicking, and reviewed', async (t) => {
  const [server, browser, errors] = [await new Server().start(), await launchBrowser(), []];
  t.after(() => Promise.all([browser.close(), server.remove()]));
  const page = await openPage(browser, server.url, errors, { width: 1280, height: 720 });
  await page.getByRole('link', { name: 'New game' }).click();
  await page.getByLabel('Difficulty').selectOption('easy');
  await page.getByLabel('Seed').fill(process.env.MECATOL_SEED ?? '1');
  await press(page, 'Start the game');

  const kinds = new Set();
  for (let turn = 0, kind; (kind = await question(page)) !== 'over'; turn++) {
    assert.ok(turn < MOST_DECISIONS, `stuck at ${kind}`);
    assert.deepEqual(await page.locator('.toast').allTextContents(), []);
    kinds.add(kind);
    await answer(page, kind, turn);
  }
  for (const kind of ['strategy_card', 'action', 'follow', 'land', 'produce', 'vote'])
    assert.ok(kinds.has(kind), `never asked: ${kind}`);
  assert.match(await page.locator('#question').textContent(), /wins? the game/);

  await press(page, 'Review the game');
  await page.locator('.chart').waitFor();
  assert.equal(await page.locator('.chart polyline').count(), 6);
  await press(page, 'Enough');
  await page.getByText(/searched, on what you knew then/).waitFor();
  assert.deepEqual(errors, []);
});
