// Every control can be reached: by keys alone, and on a phone in a language of long words.
import type { Locator } from "@playwright/test";
import { expect, test } from "../support/desk";
import { KEY, move, plan, say } from "../support/model";

/** Presses `key` until `control` has the keyboard. */
async function reach(control: Locator, key = "Tab") {
  await expect(control).toBeEnabled();
  const hasKeyboard = () => control.evaluate((it) => it === document.activeElement);
  for (let presses = 0; presses < 40 && !(await hasKeyboard()); presses++) await control.page().keyboard.press(key);
  await expect(control).toBeFocused();
  await expect(control).toHaveCSS("outline-style", "solid");
}

async function use(control: Locator, key = "Tab") {
  await reach(control, key);
  await control.page().keyboard.press("Enter");
}

test("a newcomer goes from the welcome to Undo by keys alone", async ({ desk, model, page }) => {
  const { keyboard } = page;
  const useAboveComposer = async (name: string) => {
    await expect(desk.button(name)).toBeEnabled();
    await expect(desk.composer).toBeFocused();
    await keyboard.press("Escape");
    await use(desk.button(name), "Shift+Tab");
  };
  await desk.open();
  await use(desk.button("Skip to the page"));
  await expect(page.locator(".header-title")).toBeFocused();
  await reach(page.getByLabel("API key"));
  await keyboard.type(KEY);
  await use(page.getByText("Use another address"));
  await reach(page.getByLabel("Address", { exact: true }));
  await keyboard.press("ControlOrMeta+a");
  await keyboard.type(`${model.url}\n`);
  await use(desk.button("Use this model"));
  await use(page.getByRole("button", { name: "Try it on sample files" }));

  await model.script(plan("Sort"), move({ "*.txt": "Texts/" }), say("Sorted."));
  await expect(desk.composer).toHaveValue(/^Tidy up/);
  await expect(desk.composer).toBeFocused();
  await keyboard.press("Enter");
  await useAboveComposer("Confirm plan");
  await useAboveComposer("Allow 4 moves");
  await desk.finished("Sorted.");
  await useAboveComposer("Undo");
  await use(desk.dialog.getByRole("button", { name: "Undo", exact: true }));
  await expect(desk.receipt).toContainText("Undone");

  await use(desk.button("More actions"), "Shift+Tab");
  await use(page.getByRole("menuitem", { name: "Rename task" }), "ArrowDown");
  await expect(desk.dialog.getByLabel("Name")).toBeFocused();
  await keyboard.press("Escape");
  await expect(desk.button("More actions")).toBeFocused();
});

test.describe("in German at 390 px", () => {
  test.use({ locale: "de-DE", viewport: { width: 390, height: 780 } });

  test("yes and no share a row, and the menus stay on the screen", async ({ desk, model, page }) => {
    await desk.open();
    await expect(desk.heading("Willkommen bei Deskhand")).toBeVisible();
    const form = { provider: "anthropic", address: model.url, key: KEY };
    await desk.api("save_provider", { form, models: await desk.api("test_provider", { form }), model: "scripted" });
    await page.getByRole("button", { name: "Mit Beispieldateien testen" }).click();
    await model.script(plan("Ordnen"), move({ "*.txt": "Texte/" }));
    await desk.button("Senden").click();
    await desk.button("Plan bestätigen").click();
    const top = async (name: string) => (await desk.button(name).boundingBox())!.y;
    expect(await top("4 Verschiebungen erlauben")).toBe(await top("Ablehnen"));

    for (const menu of [/^Modus:/, /^Modell:/, "Weitere Aktionen"]) {
      await page.getByRole("button", { name: menu }).click();
      await expect(page.locator(".menu-list")).toBeInViewport({ ratio: 1 });
      await page.keyboard.press("Escape");
    }
  });
});
