import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/desk";
import { call, say, shell, write } from "../support/model";

const PHOTOS = { "Photos/a.jpg": "a", "Photos/b.jpg": "b", "Photos/2025/c.jpg": "c" };
const NOTES = { "notes.txt": "one" };
const EDIT = call("fs_edit", { path: "notes.txt", old: "one", new: "two" });

test.beforeEach(async ({ desk }) => {
  await desk.ready({ ...PHOTOS, ...NOTES });
  await desk.chooseMode("Accept edits");
});

test("a folder that a command deleted is on the receipt, and Undo and Redo take it back and forth", async ({ desk, model }) => {
  await desk.needsSandbox();
  const photos = join(desk.folder, "Photos");
  await model.script(shell(`rm -r ${photos}`), say("Nothing was touched."));
  await desk.send("Make room");
  await expect(desk.card).toContainText("can be undone");
  await desk.button("Run command").click();
  await expect(desk.receipt).toContainText("3 files changed");
  await expect(desk.receipt.getByRole("listitem")).toHaveText([/Photos.* with 3 files\s*deleted/]);

  await desk.button("Undo").click();
  await expect(desk.dialog).toContainText("3 to bring back");
  await expect(desk.dialog).toContainText("Photos/2025/c.jpg");
  expect(existsSync(photos)).toBe(false);
  await desk.confirm("Undo");
  await expect(desk.receipt).toContainText("Undone");
  expect(desk.files()).toEqual({ ...PHOTOS, ...NOTES });
  await desk.turn("What happened?");
  expect(await model.lastTold()).toContain("Photos");

  await desk.button("Redo").click();
  await expect(desk.dialog).toContainText("3 to remove");
  await desk.confirm("Redo");
  await expect(desk.button("Undo")).toBeVisible();
  expect(existsSync(photos)).toBe(false);
});

test("a file edited since is kept, or both are", async ({ desk }) => {
  await desk.turn("Edit it", EDIT, write("new.txt", "new"));
  desk.put({ "notes.txt": "mine" });
  await desk.button("Undo").click();
  await expect(desk.dialog).toContainText(/notes\.txt\s*was edited since/);
  await desk.confirm("Undo");
  await expect(desk.receipt).toContainText("Partly undone");
  expect(desk.files()).toEqual({ ...PHOTOS, "notes.txt": "mine" });

  await desk.button("Undo").click();
  await expect(desk.dialog.getByRole("button", { name: "Undo" })).toBeDisabled();
  await desk.dialog.getByLabel("notes.txt").selectOption("Keep both");
  await desk.confirm("Undo");
  expect(desk.files()).toEqual({ ...PHOTOS, "notes.txt": "mine", "notes (earlier).txt": "one" });
});

test("a file edited while the preview is open is not overwritten either", async ({ desk }) => {
  await desk.turn("Edit it", EDIT);
  await desk.button("Undo").click();
  await expect(desk.dialog).toContainText("1 to change back");
  desk.put({ "notes.txt": "mine" });
  await desk.dialog.getByRole("button", { name: "Undo" }).click();
  await expect(desk.dialog).toContainText(/in the meantime.*notes\.txt/);
  expect(desk.files()["notes.txt"]).toBe("mine");

  await desk.confirm("Close");
  await desk.button("Undo").click();
  await desk.dialog.getByLabel("notes.txt").selectOption("Keep both");
  await desk.confirm("Undo");
  expect(desk.files()).toEqual({ ...PHOTOS, "notes.txt": "mine", "notes (earlier).txt": "one" });
});

test("everything since a message is undone, and nothing before it", async ({ desk, page }) => {
  await desk.turn("First", write("first.txt", "1"));
  await desk.turn("Second", EDIT);
  await desk.turn("Third", write("third.txt", "3"));
  await page.locator(".asked", { hasText: "Second" }).getByRole("button", { name: "Undo everything since" }).click();
  await desk.confirm("Undo");
  await expect(desk.receipt).toHaveText([/Undo(?!ne)/, /Undone/, /Undone/]);
  expect(desk.files()).toEqual({ ...PHOTOS, ...NOTES, "first.txt": "1" });
});

test.describe("a file too large to copy", () => {
  const FILM = { "film.mov": "film".repeat(50_000) };

  test.beforeEach(async ({ desk }) => {
    await desk.api("set_history_limits", { limits: { budget: 1_000_000, days: null } });
    desk.put(FILM);
  });

  test("is named, and comes back after a command deleted it", async ({ desk, model }) => {
    await desk.needsSandbox();
    await model.script(shell(`rm ${join(desk.folder, "film.mov")}`), say("Deleted."));
    await desk.send("Make room");
    await desk.button("Run command").click();
    await desk.finished("Deleted.");
    await expect(desk.transcript).toContainText(/more than history has room to copy \(film\.mov/);
    expect(desk.files()).toEqual({ ...PHOTOS, ...NOTES });
    await desk.button("Undo").click();
    await desk.confirm("Undo");
    expect(desk.files()).toEqual({ ...PHOTOS, ...NOTES, ...FILM });
  });

  test("is not written over unasked by a command", async ({ desk, model }) => {
    await desk.needsSandbox();
    await desk.chooseMode("Auto");
    await model.script(shell(`echo > ${join(desk.folder, "film.mov")}`));
    await desk.send("Empty it");
    await expect(desk.card).toContainText("this command may write over it");
    expect(desk.files()).toMatchObject(FILM);
  });

  test("is not overwritten unasked when it cannot be held either", async ({ desk, model }) => {
    // A file stands where history needs a folder.
    desk.put({ ".deskhand/history/held": "" }, desk.home);
    await model.script(write("film.mov", ""));
    await desk.send("Empty it");
    await expect(desk.card).toContainText("Cannot be undone in full");
    await expect(desk.card).toContainText(/could not be brought back \(film\.mov/);
    expect(desk.files()).toMatchObject(FILM);
  });
});
