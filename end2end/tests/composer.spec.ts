import { expect, test } from "../support/desk";
import { call, say } from "../support/model";

test.beforeEach(({ desk }) => desk.ready());

test("Shift+Enter breaks the line, the box grows, and Enter sends", async ({ desk, model, page }) => {
  await model.script(say("Got it."));
  const height = async () => (await desk.composer.boundingBox())!.height;
  await desk.composer.fill("one");
  const oneLine = await height();
  await page.keyboard.press("Shift+Enter");
  await page.keyboard.type("two");
  await expect.poll(height).toBeGreaterThan(oneLine + 15);
  await page.keyboard.press("Enter");
  await desk.finished("Got it.");
  expect(await model.lastTold()).toContain("one\\ntwo");
  await expect(desk.composer).toBeEmpty();
  await expect(desk.composer).toBeFocused();
});

test("the Enter that ends a composition does not send", async ({ desk, model, page }) => {
  await model.script(say("はい"));
  await desk.composer.fill("写真を");
  await desk.composer.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await desk.composer.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await page.keyboard.insertText("整理して");
  await page.keyboard.press("Enter");
  await desk.finished("はい");
  await expect(page.locator(".bubble")).toHaveText(["写真を整理して"]);
});

test("a draft survives navigation and reload, and stays in its workspace", async ({ desk, page }) => {
  await desk.composer.fill("Half a thought");
  await desk.link("Chat").click();
  await expect(desk.heading("What is on your mind?")).toBeVisible();
  await expect(desk.composer).toBeEmpty();
  await page.goBack();
  await page.reload();
  await expect(desk.composer).toHaveValue("Half a thought");
});

test("a message over 1 MB is refused with advice, and kept", async ({ desk, model, page }) => {
  const text = "long ".repeat(220_000);
  await desk.send(text);
  await expect(page.getByRole("alert")).toContainText("1.1 MB, and the limit is 1 MB. Save the text as a file");
  expect((await desk.composer.inputValue()).length).toBe(text.length);
  expect(await model.requests()).toEqual([]);
});

test("the pickers set the model and the mode, and Bypass warns first", async ({ desk, model, page }) => {
  await model.script(call("fs_write", { path: "new.txt", content: "hello" }), say("Written."));
  await page.getByRole("button", { name: /^Model:/ }).click();
  await expect(page.getByRole("menuitemradio")).toHaveText(["Scripted", "scripted-large"]);
  await page.getByRole("searchbox").fill("large");
  await expect(page.getByRole("menuitemradio")).toHaveText(["scripted-large"]);
  await page.getByRole("menuitemradio").click();
  await expect(desk.button("Model: scripted-large")).toBeVisible();
  await desk.chooseMode("Bypass");
  await desk.button("Cancel").click();
  await expect(desk.button("Mode: Plan")).toBeVisible();
  await desk.chooseMode("Accept edits");
  await desk.send("Write it");
  await desk.finished("Written.");
  expect(desk.files()).toEqual({ "new.txt": "hello" });
  expect((await model.report()).requests[0]).toMatchObject({ model: "scripted-large" });
});
