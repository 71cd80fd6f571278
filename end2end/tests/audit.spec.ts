import { readFileSync } from "node:fs";
import { expect, test } from "../support/desk";
import { call, say, write } from "../support/model";

test.beforeEach(async ({ desk, model, page }) => {
  await desk.ready({ "notes.txt": "one" });
  await desk.chooseMode("Ask");
  await desk.api("save_rule", { id: null, rule: { workspace: null, tool: "fs_write", pattern: "*.csv", allow: true } });
  await model.script(call("fs_read", { path: "notes.txt" }), write("=1+1.csv", ""), write("letter.md", ""), say("Done."));
  await desk.send("Tidy up");
  await desk.button("Reject").click();
  await desk.finished("Done.");
  await desk.link("Settings").click();
  await desk.link("Open the audit trail").click();
  await expect(page.getByRole("table")).toBeVisible();
});

test("it says who decided each call, and can be filtered", async ({ page }) => {
  const rows = page.locator("tbody tr");
  const [byPerson, byRule, byMode] = [/letter\.md.*rejected.*You/, /=1\+1\.csv.*done.*The rule/, /notes\.txt.*done.*Ask mode/];
  await expect(rows).toHaveText([byPerson, byRule, byMode]);
  await page.getByLabel("Outcome").selectOption("done");
  await expect(rows).toHaveText([byRule, byMode]);
  await page.getByLabel("Decided by").selectOption("By a rule");
  await expect(rows).toHaveText([byRule]);
  await page.reload();
  await page.getByRole("searchbox").fill("letter");
  await expect(rows).toHaveText([byPerson]);
  await page.getByRole("combobox", { name: "Workspace" }).selectOption("Chat");
  await expect(page.getByText("No calls match.")).toBeVisible();
});

test("exports follow the filter, and a formula stays text", async ({ desk, page }) => {
  const exported = async (format: string) => {
    const [download] = await Promise.all([page.waitForEvent("download"), desk.button(`Export ${format}`).click()]);
    return readFileSync(await download.path(), "utf8").trim().split("\n");
  };
  const lines = await exported("JSON Lines");
  expect(lines.map((line) => JSON.parse(line).tool).sort()).toEqual(["fs_read", "fs_write", "fs_write"]);
  await page.getByLabel("Decided by").selectOption("By a rule");
  expect(await exported("CSV")).toEqual([expect.stringContaining("outcome"), expect.stringContaining("'=1+1.csv")]);
});
