import { expect, test } from 'vitest';
import { useInspector } from '../inspector/harness.ts';

const { open } = useInspector();

test('the inspector analyses in a worker, draws the heat map and plays the ghost', async () => {
  const inspector = await open('open=palace&time=0');
  const { page } = inspector;
  const panel = await inspector.panel('Analysis');
  const picture = () =>
    page.locator('canvas.map').evaluate((map: HTMLCanvasElement) => map.toDataURL());
  const bare = await picture();

  await inspector.button('Analyse').click();
  await inspector.button('Cancel').click();
  await inspector.says(panel, 'Cancelled');

  await inspector.field('Compare').selectOption({ label: 'rain: true' });
  await Promise.all([page.waitForEvent('worker'), inspector.button('Analyse').click()]);
  await inspector.button('Play the ghost').waitFor({ timeout: 100_000 });
  await inspector.says(
    panel,
    /Found an unseen route.*Tightest moment.*watched more.*alarm spreads/i,
  );
  await inspector.field('What the heat map shows').selectOption('watched');
  await expect.poll(picture).not.toBe(bare);

  await inspector.button('Play the ghost').click();
  await expect.poll(() => inspector.time(), { timeout: 30_000 }).toBeGreaterThan(1);
  await inspector.says(panel, 'Found an unseen route');
});
