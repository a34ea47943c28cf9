import type { Locator, Page } from '@playwright/test';

export const answerList = (page: Page): Locator => page.getByRole('listbox', { name: 'Answers' });

export const answerPanel = (page: Page): Locator => page.getByRole('region', { name: 'Current answer' });

export const graderOffer = (page: Page): Locator => page.getByRole('heading', { name: /^Download a grader/ });

/** From now on, answers "Not now" when a ready grader is offered on the way to marking. */
export function declineGraderOffer(page: Page): Promise<void> {
  return page.addLocatorHandler(graderOffer(page), () => page.getByRole('button', { name: 'Not now' }).click());
}

/** Opens an assignment's review in a page that shows Tracemark, and waits until the grader has read its answers. */
export async function openReview(page: Page, assignmentId: string): Promise<void> {
  await page.evaluate(`history.replaceState(${JSON.stringify({ screen: 'review', assignmentId })}, '')`);
  await page.reload();
  await page.getByText('Suggested by').waitFor();
  await answerList(page).waitFor();
}

export async function allSaved(page: Page): Promise<void> {
  await page.locator('[data-saving=false]').waitFor({ state: 'attached' });
}
