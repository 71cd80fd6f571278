// What is particular to Windows, as far as Wine can show it.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { expect } from "../support/desk";
import { call, move, plan, say, shell, useTool, write } from "../support/model";
import { FOLDER, hasPowerShell, test } from "../support/wine";

// They share one drive letter.
test.describe.configure({ mode: "default" });

const RUN = ["run", "--mode", "accept-edits", "Tidy up"];
const FILES = { "bill.txt": "12 euros", "Old/Grüße.txt": "Hallo", "Old/twin.txt": "Hello", "notes.md": "One" };

test("a job and its undo and redo, from the command line", async ({ desk, model, wine }) => {
  desk.put(FILES);
  await model.script(
    move({ [String.raw`${FOLDER}\bill.txt`]: "Bills\\", [String.raw`Old\*.txt`]: "Letters/" }),
    call("fs_read", { path: String.raw`d:\downloads\NOTES.md` }),
    write("notes.md", "Two"),
    call("fs_rm", { paths: ["OLD"] }),
    useTool("sheet_write", { path: "sums.xlsx", sheets: [{ data: { rows: [["Sum"], [12]] } }] }),
    call("fs_read", { path: "sums.xlsx" }),
    say("Sorted."),
  );
  expect(await wine.deskhand(RUN)).toMatchObject({ code: 0, said: expect.stringContaining("Bills/bill.txt") });
  expect(await model.lastTold()).toMatch(/Sum.*12/);
  const sorted = desk.files();
  expect(Object.keys(sorted).sort()).toEqual(["Bills/bill.txt", "Letters/Grüße.txt", "Letters/twin.txt", "notes.md", "sums.xlsx"]);
  expect(await wine.deskhand(["undo"])).toMatchObject({ code: 0 });
  expect(desk.files()).toEqual(FILES);
  expect(await wine.deskhand(["redo"])).toMatchObject({ code: 0 });
  expect(desk.files()).toEqual(sorted);
});

test("names that change only in case, and a path of 400 characters, are undone", async ({ desk, model, wine }) => {
  const deep = `${"A long name for a folder/".repeat(16)}plan.txt`;
  const before = { "report.txt": "Q3", "Gone.txt": "Bye", "tax/a.txt": "Due", [deep]: "Old" };
  desk.put(before);
  await model.script(move({ "report.txt": "Report.TXT", tax: "Tax" }), call("fs_rm", { paths: ["GONE.TXT"] }), call("fs_read", { path: deep }), write(deep, "New"), say("Done."));
  expect(await wine.deskhand(RUN)).toMatchObject({ code: 0 });
  expect(desk.files()).toEqual({ "Report.TXT": "Q3", "Tax/a.txt": "Due", [deep]: "New" });
  expect(await wine.deskhand(["undo"])).toMatchObject({ code: 0 });
  expect(desk.files()).toEqual(before);
});

test("names that Windows would take for something else are refused, with the reason", async ({ desk, model, wine }) => {
  const refusals = {
    "nul.txt": "keeps the name NUL",
    "Aux/a.txt": "keeps the name AUX",
    "COM1": "keeps the name COM1",
    "bill.txt.": "cannot end in a dot",
    "bill.txt:hidden": "cannot hold ':'",
    "why?.txt": "holds a character",
    "C:bill.txt": "a whole path starts",
    "\\\\.\\D:": "a whole path starts",
    "\\\\nowhere.invalid\\share\\a.txt": "on another computer",
    "D:\\.DESKHAND\\a.txt": "own data folder",
  };
  desk.put(FILES);
  await model.script(...Object.keys(refusals).map((path) => write(path, "No")), say("Done."));
  expect(await wine.deskhand(RUN)).toMatchObject({ code: 0 });
  const told = (await model.report()).requests.slice(1).map((request) => JSON.stringify((request as { messages: unknown[] }).messages.at(-1)));
  expect(told).toEqual(Object.values(refusals).map((words) => expect.stringContaining(words)));
  expect(desk.files()).toEqual(FILES);
});

test("a file that another program has locked is named and left, and the rest is done", async ({ desk, model, wine }) => {
  desk.put(FILES);
  const release = await wine.lock("bill.txt");
  await model.script(move({ "bill.txt": "Bills/", "notes.md": "Notes/" }), say("Done."));
  expect((await wine.deskhand(RUN, "y\n")).said).toContain("open in another program");
  expect(await model.lastTold()).toContain("bill.txt is open in another program, which has locked it");
  await release();
  expect(readdirSync(desk.folder).sort()).toEqual(["Notes", "Old", "bill.txt"]);

  const releaseAgain = await wine.lock(String.raw`Notes\notes.md`);
  expect((await wine.deskhand(["undo"])).said).toContain("has locked it");
  expect(desk.files()).toEqual({ ...FILES, "notes.md": undefined, "Notes/notes.md": "One" });
  await releaseAgain();
  expect(await wine.deskhand(["undo"])).toMatchObject({ code: 0 });
  expect(desk.files()).toEqual(FILES);
});

test("a PowerShell command asks even in Auto, is undone, and leaves nothing running", async ({ desk, model, wine }) => {
  test.skip(!hasPowerShell, "needs PowerShell for Windows, with its folder in WINEPATH");
  desk.put(FILES);
  const mark = `left-behind-${process.pid}`;
  const lingering = `Start-Process cmd -NoNewWindow '/c pause <CONIN$ & rem ${mark}'`;
  await model.script(shell("Remove-Item notes.md"), shell(`${lingering}; Remove-Item bill.txt; 'Grüße 世界'; exit 3`), say("Done."));
  await wine.deskhand(["run", "--mode", "auto", "Tidy up"], "n\ny\n");
  expect(await model.lastTold()).toMatch(/exit 3.*Grüße 世界/);
  expect(readdirSync(desk.folder).sort()).toEqual(["Old", "notes.md"]);
  await expect.poll(() => spawnSync("pgrep", ["-f", mark]).status).toBe(1);
  expect(await wine.deskhand(["undo"])).toMatchObject({ code: 0 });
  expect(desk.files()).toEqual(FILES);
});

test("the app lists the drives, and does a job with a plan, an approval and Undo", async ({ desk, model, page, wine }) => {
  expect(wine).toBeDefined();
  desk.put(FILES);
  await desk.open();
  await expect(desk.heading("Welcome to Deskhand")).toBeVisible({ timeout: 60_000 });
  await desk.setUpModel();
  await page.getByRole("link", { name: /^Connect a folder Sort/ }).click();
  await page.getByRole("button", { name: "D:\\", exact: true }).click();
  await page.getByRole("button", { name: "Downloads", exact: true }).last().click();
  await desk.button("Choose Downloads").click();
  await desk.button("Create workspace").click();
  await expect(desk.heading("What should I do in Downloads?")).toBeVisible();

  await model.script(plan("Sort the bills"), move({ "bill.txt": "Bills/" }), say("Sorted."));
  await desk.send("Sort these files");
  await desk.card.locator(".button.primary").click();
  await expect(desk.card).toContainText("bill.txt");
  await desk.card.locator(".button.primary").click();
  await desk.finished("Sorted.");
  expect(desk.files()).toHaveProperty(["Bills/bill.txt"]);
  await desk.receipt.getByRole("button", { name: "Undo" }).click();
  await desk.dialog.locator(".button.primary").click();
  await expect.poll(() => desk.files()).toEqual(FILES);
});
