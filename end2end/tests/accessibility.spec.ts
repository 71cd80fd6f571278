import { AxeBuilder } from "@axe-core/playwright";
import type { Locator } from "@playwright/test";
import { expect, test } from "../support/desk";
import { call, move, plan, say, together } from "../support/model";

/** Checks the whole page, once `landmark` is on it. */
async function audit(landmark: Locator) {
  await expect(landmark).toBeVisible();
  // The legacy mode spares a second tab, which only pages with frames need.
  const { violations } = await new AxeBuilder({ page: landmark.page() }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  expect.soft(found, `beside ${landmark}`).toEqual([]);
}

for (const colorScheme of ["light", "dark"] as const) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });

    test("setting up passes axe", async ({ desk }) => {
      await desk.open();
      await audit(desk.button("Test"));
      await desk.link("Connect a folder").click();
      await audit(desk.button("Downloads"));
    });

    test("a task and its settings pass axe", async ({ desk, model, page }) => {
      await desk.ready({ "a.png": "a", "notes.txt": "one\n" });
      await model.script(
        { ...plan("Sort", "Report"), thinking: "Hmm." },
        together(move({ "a.png": "Images/" }), call("fs_edit", { path: "notes.txt", old: "one", new: "1" })),
        say("# Done\n\n- [x] Sorted\n\n| Kind | Files |\n|-|-|\n| Images | 1 |\n\n```js\nlet a = f('b', 1); // c\n```"),
      );
      await page.getByRole("button", { name: /^Model:/ }).click();
      await audit(page.getByRole("menuitemradio", { name: "scripted-large" }));
      await page.keyboard.press("Escape");
      await desk.send("Tidy up");
      await audit(desk.button("Confirm plan"));
      await desk.button("Confirm plan").click();
      await audit(desk.button("Allow 2 actions"));
      await desk.button("Allow 2 actions").click();
      await desk.finished("Sorted");
      await desk.transcript.getByText("Moved").click();
      await audit(desk.transcript.getByText("Arguments"));
      await desk.button("More actions").click();
      await page.getByRole("menuitem", { name: "Workspace settings" }).click();
      await audit(desk.button("Change"));
      await desk.link("Settings").click();
      await audit(desk.button("Edit Anthropic"));
    });
  });
}
