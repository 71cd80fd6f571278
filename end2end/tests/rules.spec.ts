import { expect, test } from "../support/desk";
import { call, say, shell, write } from "../support/model";

test.beforeEach(async ({ desk }) => {
  await desk.ready({ "diary.txt": "Dear diary" });
  await desk.chooseMode("Ask");
});

test("a rule is made on a card, used after a restart, and deleted", async ({ desk, model, page }) => {
  await desk.needsSandbox();
  const words = "Always allow commands that start with “touch”, in Downloads.";
  await model.script(shell("touch a.txt"), say("Made one."));
  await desk.send("Make a file");
  await desk.button("Remember").click();
  await expect(desk.dialog).toContainText(words);
  await desk.confirm("Save and allow");
  await desk.finished("Made one.");

  await desk.kill();
  await desk.start();
  await page.reload();
  await desk.turn("Another", shell("touch b.txt"));
  expect(Object.keys(desk.files()).sort()).toEqual(["a.txt", "b.txt", "diary.txt"]);
  await desk.link("allowed by a rule").click();
  const rule = page.locator(".meant");
  await expect(rule).toContainText(words);
  await expect(rule).toContainText(/Last used .*\d/);

  await desk.button(`Delete: ${words}`).click();
  await expect(page.getByText("There are no rules yet.")).toBeVisible();
  await page.goBack();
  await model.script(shell("touch c.txt"));
  await desk.send("A third");
  await expect(desk.card).toContainText("touch c.txt");
});

test("a risky command without a subcommand is remembered whole", async ({ desk, model }) => {
  await desk.needsSandbox();
  const command = `rm -r ${desk.folder}/Old`;
  await model.script(shell(command));
  await desk.send("Make room");
  await desk.button("Remember").click();
  await expect(desk.dialog.getByRole("textbox")).toHaveValue(command);
});

test("a rule is added and edited in Settings", async ({ desk, page }) => {
  const rules = page.getByRole("region", { name: "Rules" }).getByRole("listitem");
  await desk.link("Settings").click();
  await desk.button("Add a rule").click();
  await desk.dialog.getByLabel("Action").selectOption("writing");
  await desk.dialog.getByLabel("Files match").fill("*.csv");
  await desk.confirm("Save rule");
  await expect(rules).toHaveText(["Always allow writing files that match “*.csv”, in every workspace.Not used yet"]);

  await page.getByRole("button", { name: /^Edit: Always/ }).click();
  await expect(desk.dialog.getByLabel("Files match")).toHaveValue("*.csv");
  await desk.dialog.getByLabel("Answer").selectOption("Reject");
  await desk.dialog.getByLabel("Where").selectOption("Downloads");
  await desk.confirm("Save rule");
  await expect(rules).toHaveText([/^Always reject writing files that match “\*\.csv”, in Downloads\./]);

  await page.goBack();
  await desk.turn("Make a table", write("table.csv", "a,b"));
  await expect(desk.link("rejected by a rule")).toBeVisible();
  expect(desk.files()).not.toHaveProperty(["table.csv"]);
});

test("a file on the sensitive list asks before it is read, until the list is reset", async ({ desk, model, page }) => {
  const [list, read] = [desk.dialog.getByRole("textbox"), call("fs_read", { path: "diary.txt" })];
  await desk.link("Settings").click();
  await desk.button("Edit the list").click();
  await expect(list).toHaveValue(/\.env/);
  await list.fill(`${await list.inputValue()}\ndiary.*`);
  await desk.confirm("Save list");

  await page.goBack();
  await model.script(read, say("Not read."));
  await desk.send("Read it");
  await expect(desk.card).toContainText("may hold passwords or keys");
  await desk.button("Remember").click();
  await expect(desk.dialog).toContainText("only a rejection can be remembered");
  await desk.confirm("Close");
  await desk.button("Reject").click();
  await desk.finished("Not read.");

  await desk.link("Settings").click();
  await desk.button("Edit the list").click();
  await desk.confirm("Back to the usual list");
  await page.goBack();
  await desk.turn("Read it now", read);
  expect(await model.lastTold()).toContain("Dear diary");
});
