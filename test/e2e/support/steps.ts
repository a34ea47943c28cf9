import { expect, type Locator, type Page } from '@playwright/test';

export const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });

export const textbox = (page: Page, name: string): Locator => page.getByRole('textbox', { name, exact: true });

export const heading = (page: Page, name: string | RegExp): Locator => page.getByRole('heading', { level: 1, name });

/** The big figure under a label such as "Students". */
export const stat = (page: Page, label: string): Locator => page.locator(`dt:text-is("${label}") + dd`).first();

export const jobTray = (page: Page): Locator => page.getByRole('list', { name: 'Jobs' });

export const timelineInWords = (page: Page): Locator =>
  page.getByRole('list', { name: 'The timeline in words' }).getByRole('listitem');

export async function settled(page: Page): Promise<void> {
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
}

export const sidebar = (page: Page): Locator => page.getByRole('navigation', { name: 'Screens' });

export const researchSwitch = (page: Page): Locator => page.getByRole('switch', { name: 'Research screens' });

const RESEARCH_SCREENS = ['Data sets', 'Training', 'Runs', 'Model mastery', 'Marked answers', 'Studies', 'Devices'];

/** Clicks an entry of the sidebar, after switching the research screens on if it is one of them. */
export async function goTo(page: Page, screen: string): Promise<void> {
  if (RESEARCH_SCREENS.includes(screen)) {
    // The switch is off until the workspace has been read.
    await expect(heading(page, /./)).toBeVisible();
    await expect(() => researchSwitch(page).check({ timeout: 5000 })).toPass();
  }
  await sidebar(page).getByRole('button', { name: screen, exact: true }).click();
}

/** Goes straight to a screen, as the Back button would. */
export async function openRoute(page: Page, route: object): Promise<void> {
  await page.evaluate((route) => {
    history.pushState(route, '');
    dispatchEvent(new PopStateEvent('popstate'));
  }, route);
}

export const chooseGradebook = (page: Page, path: string): Promise<void> =>
  page.getByRole('region', { name: 'Back into Canvas or Moodle' }).locator('input[type=file]').setInputFiles(path);

export async function pickFiles(page: Page, ...paths: string[]): Promise<void> {
  await goTo(page, 'Data sets');
  await page.locator('input[type=file]').setInputFiles(paths);
  await expect(heading(page, 'Check the import')).toBeVisible();
}

/** Drops files that are on the disk, so that the desktop app can learn their paths. */
export async function dropFiles(page: Page, ...paths: string[]): Promise<void> {
  const picker = await page.evaluateHandle(() =>
    document.body.appendChild(Object.assign(document.createElement('input'), { type: 'file', multiple: true })),
  );
  await picker.setInputFiles(paths);
  await picker.evaluate((input) => {
    const dataTransfer = new DataTransfer();
    for (const file of Array.from(input.files!)) dataTransfer.items.add(file);
    input.remove();
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
}

export async function storeAs(page: Page, name: string): Promise<void> {
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await button(page, 'Store data set').click();
  await expect(heading(page, name)).toBeVisible();
}

/** Fills in the open training form and starts the run. Numbers are given by their labels. */
export async function startTraining(page: Page, numbers: Record<string, number>, skippedFolds = [2, 3, 4, 5]) {
  for (const [name, value] of Object.entries(numbers)) {
    await page.getByRole('spinbutton', { name, exact: true }).fill(String(value));
  }
  for (const fold of skippedFolds) await page.getByRole('checkbox', { name: `Fold ${fold}` }).uncheck();
  await button(page, 'Start training').click();
}
