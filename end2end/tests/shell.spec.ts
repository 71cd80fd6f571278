import { join } from "node:path";
import { expect, test } from "../support/desk";
import { move } from "../support/model";

test("Chromium offers to install it", async ({ desk, playwright, launchOptions }) => {
  await desk.start();
  // The usual test context is a private window, from which nothing can be installed.
  const profile = await playwright.chromium.launchPersistentContext(join(desk.home, "profile"), launchOptions);
  const page = await profile.newPage();
  const session = await profile.newCDPSession(page);
  const obstacles = async () => (await session.send("Page.getInstallabilityErrors")).installabilityErrors;
  expect(await obstacles(), "a blank page").not.toEqual([]);
  await page.goto(desk.address);
  await expect.poll(obstacles).toEqual([]);
  expect(await session.send("Page.getAppManifest")).toMatchObject({ errors: [], manifest: { name: "Deskhand" } });
  await profile.close();
});

test("with the server down it still opens, says so, and reconnects", async ({ desk, page }) => {
  await desk.ready();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await desk.kill();
  await page.reload();
  await expect(desk.heading("Deskhand is not running.")).toBeVisible();
  await desk.start();
  await expect(desk.heading("What should I do in Downloads?")).toBeVisible();
});

test("a browser without the printed address is told how to get in", async ({ desk, page }) => {
  await desk.start();
  await page.goto(desk.origin);
  await expect(desk.heading("This browser is not signed in")).toBeVisible();
  await page.goto(desk.address);
  await expect(desk.heading("Welcome to Deskhand")).toBeVisible();
  expect(page.url()).not.toContain("token");
});

test("on a phone the sidebar is a drawer, the panel a sheet, and a card fits", async ({ desk, model, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await desk.ready({ [`${"long".repeat(30)}.png`]: "" });
  await desk.chooseMode("Ask");
  await model.script(move({ "*.png": "Images/" }));
  await desk.send("Tidy up");
  await expect(desk.card).toBeInViewport({ ratio: 1 });
  await expect(desk.card.getByText("Images/long")).toBeInViewport({ ratio: 1 });

  await desk.button("Show or hide the task panel").click();
  await expect(desk.panel).toHaveCSS("width", "390px");
  await desk.button("Close").click();
  await expect(desk.sidebar).toBeHidden();
  await desk.button("Show the sidebar").click();
  await desk.link("Chat").click();
  await expect(desk.heading("What is on your mind?")).toBeVisible();
  await expect(desk.sidebar).toBeHidden();
});
