import { expect, test } from "../support/desk";
import { call, plan, say, together } from "../support/model";

test.beforeEach(({ desk }) => desk.ready());

test("a plan can be sent back for changes, and cancelled", async ({ desk, model, page }) => {
  await model.script(plan("Sort by type"), plan("Sort by year"));
  await desk.send("Tidy up");
  await desk.button("Ask for changes").click();
  await page.getByLabel("What should be different?").fill("By year, please");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("textbox", { name: "Step 1" })).toHaveValue("Sort by year");
  expect(await model.lastTold()).toContain("By year, please");

  await desk.button("Cancel").click();
  await expect(desk.transcript).toContainText("The plan was cancelled.");
  await expect(desk.card).toBeHidden();
  expect(await model.requests()).toHaveLength(2);
});

test("a question takes an option or the user's own words", async ({ desk, model, page }) => {
  await model.script(
    together(
      call("ask_user", { question: "Which year?", options: ["2025", "2026"] }),
      call("ask_user", { question: "Which name?" }),
    ),
    say("Noted."),
  );
  await desk.send("Tidy up");
  await desk.button("2026").click();
  await expect(desk.heading("Which name?")).toBeVisible();
  await page.getByLabel("Your answer").fill("Taxes");
  await page.keyboard.press("Enter");
  await desk.finished("Noted.");
  expect(await model.lastTold()).toMatch(/answered: 2026.*answered: Taxes/);
  await expect(desk.transcript).toContainText(/Which year\?\s*2026\s*Which name\?\s*Taxes/);
});
