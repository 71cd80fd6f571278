import { expect, test } from "../support/desk";
import { call, move, say } from "../support/model";

const FILES = { "a.png": "a", "b.png": "b", "notes.txt": "one\ntwo\nthree\n" };
const MOVE = move({ "*.png": "Images/" });

test.beforeEach(async ({ desk }) => {
  await desk.ready(FILES);
  await desk.chooseMode("Ask");
});

test("rejecting changes nothing, and the model gets the reason", async ({ desk, model }) => {
  await model.script(MOVE, say("Left alone."));
  await desk.send("Tidy up");
  await desk.card.getByLabel("Reason").fill("They belong in Photos");
  await desk.button("Reject").click();
  await desk.finished("Left alone.");
  await expect(desk.transcript).toContainText("rejected");
  expect(await model.lastTold()).toContain("They belong in Photos");
  expect(desk.files()).toEqual(FILES);
});

test("an unticked row does not run, and the model learns which did", async ({ desk, model, page }) => {
  await model.script(MOVE, say("Moved one."));
  await desk.send("Tidy up");
  await desk.button("Untick all").click();
  await expect(desk.button("Allow")).toBeDisabled();
  await page.getByRole("checkbox", { name: "b.png" }).check();
  await expect(desk.button("Allow 1 move")).toBeEnabled();
  await page.reload();
  await desk.button("Allow 1 move").click();
  await desk.finished("Moved one.");
  expect(await model.lastTold()).toMatch(/unticked them \(1\):\\nmove a\.png .*Done \(1\):\\nmove b\.png/);
  expect(Object.keys(desk.files()).sort()).toEqual(["Images/b.png", "a.png", "notes.txt"]);
});

test("an edit shows its diff and its risk, and that it can be undone", async ({ desk, model }) => {
  await model.script(call("fs_edit", { path: "notes.txt", old: "two", new: "2" }), say("Edited."));
  await desk.send("Use digits");
  await expect(desk.card.locator("del")).toHaveText("two");
  await expect(desk.card.locator("ins")).toHaveText("2");
  await expect(desk.card).toContainText("Medium risk");
  await expect(desk.card).toContainText("Can be undone");
  await desk.button("Allow 1 change").click();
  await desk.finished("Edited.");
  expect(desk.files()["notes.txt"]).toBe("one\n2\nthree\n");
});

test("an answer given while the server is down can be given again", async ({ desk, model, page }) => {
  await model.script(MOVE, say("Moved."));
  await desk.send("Tidy up");
  await expect(desk.card).toBeVisible();
  await desk.kill();
  await desk.button("Allow 2 moves").click();
  await expect(page.getByRole("alert")).toContainText("Deskhand is not running.");
  await desk.start();
  await desk.button("Allow 2 moves").click();
  await desk.finished("Moved.");
  expect(Object.keys(desk.files()).sort()).toEqual(["Images/a.png", "Images/b.png", "notes.txt"]);
});

test("two tabs that both answer run it once", async ({ desk, model, page, context }) => {
  await model.script(call("fs_copy", { items: [{ from: "a.png", to: "Copies/" }], on_conflict: "rename" }), say("Copied."));
  await desk.send("Copy it");
  await expect(desk.card).toBeVisible();
  const tabs = [page, await context.newPage()];
  await tabs[1].goto(page.url());

  // Neither answer reaches the server until both have been given.
  const held: (() => Promise<void>)[] = [];
  await context.route("**/api/answer_card", (route) => void held.push(() => route.continue()));
  for (const tab of tabs) await tab.getByRole("button", { name: "Allow 1 copy" }).click();
  await expect.poll(() => held.length).toBe(2);
  const answered = tabs.map((tab) => tab.waitForResponse("**/api/answer_card"));
  await Promise.all([...held.map((send) => send()), ...answered]);

  for (const tab of tabs) {
    await desk.finished("Copied.", tab);
    await expect(tab.getByRole("alert")).toHaveCount(0);
  }
  expect(desk.files()).toEqual({ ...FILES, "Copies/a.png": "a" });
  expect(await model.requests()).toHaveLength(2);
});

test("a card leaves the keyboard with someone who is typing", async ({ desk, model, page }) => {
  await model.script({ ...MOVE, text: "Looking", held: "." });
  await desk.send("Tidy up");
  await expect(desk.transcript).toContainText("Looking");
  await page.keyboard.type("and ");
  await model.release();
  await expect(desk.card).toBeVisible();
  await page.keyboard.type("then");
  await expect(desk.composer).toHaveValue("and then");
});
