import { expect, test } from "../support/desk";
import { hold, say } from "../support/model";

test.beforeEach(({ desk }) => desk.ready());

test("Stop ends a reply that would never end, and the task can go on", async ({ desk, model }) => {
  await model.script(hold("First half", " never sent"), say("Next answer."));
  await desk.send("Talk");
  await expect(desk.transcript).toContainText("First half");
  await desk.button("Stop").click();
  await expect(desk.transcript).toContainText(/First half.*Stopped\./);
  await desk.send("Something else");
  await desk.finished("Next answer.");
});

test("a reload in mid-stream loses and repeats nothing", async ({ desk, model, page }) => {
  await model.script(hold("First half,", " second half."));
  await desk.send("Talk");
  await expect(page.locator(".prose")).toHaveText(["First half,"]);
  await page.reload();
  await expect(page.locator(".prose")).toHaveText(["First half,"]);
  await model.release();
  await desk.finished("second half.");
  await expect(page.locator(".prose")).toHaveText(["First half, second half."]);
  expect(await model.requests()).toHaveLength(1);
});

test("after a crash in mid-stream, Continue picks the task up", async ({ desk, model }) => {
  await model.script(hold("First half", " never sent"), say("The whole answer."));
  await desk.send("Talk");
  await expect(desk.transcript).toContainText("First half");
  await desk.kill();
  await desk.start();
  await expect(desk.transcript).toContainText("Deskhand was closed while this was running.");
  expect(await model.requests()).toHaveLength(1);
  await desk.button("Continue").click();
  await desk.finished("The whole answer.");
  await expect(desk.button("Continue")).toBeHidden();
});

test("the view follows the stream only while the reader is at the bottom", async ({ desk, model, page }) => {
  const lines = (name: string) => Array.from({ length: 50 }, (_, number) => `${name} ${number + 1}\n\n`).join("");
  const line = (text: string) => page.getByText(text, { exact: true });
  await model.script(hold(lines("Alpha"), lines("Beta")), hold(lines("Gamma"), lines("Delta")));
  await desk.send("Talk");
  await expect(line("Alpha 50")).toBeInViewport();
  await model.release();
  await desk.finished("Beta 50");
  await expect(line("Beta 50")).toBeInViewport();

  await desk.send("More");
  await expect(line("Gamma 50")).toBeInViewport();
  await line("Beta 10").scrollIntoViewIfNeeded();
  await expect(desk.button("Jump to the latest")).toBeVisible();
  await model.release();
  await desk.finished("Delta 50");
  await expect(line("Beta 10")).toBeInViewport();
  await desk.button("Jump to the latest").click();
  await expect(line("Delta 50")).toBeInViewport();
});
