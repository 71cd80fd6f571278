import { type Desk, expect, test } from "../support/desk";
import { say } from "../support/model";

const results = (desk: Desk) => desk.dialog.getByRole("option");
const message = (desk: Desk, text: string) => desk.transcript.getByText(text, { exact: true });

async function search(desk: Desk, words: string) {
  await desk.page.keyboard.press("ControlOrMeta+K");
  await expect(desk.dialog.getByRole("combobox")).toBeFocused();
  await desk.page.keyboard.insertText(words);
}

async function goTo(desk: Desk, words: string) {
  await search(desk, words);
  await expect(results(desk).locator("mark")).toHaveText([words]);
  await desk.page.keyboard.press("Enter");
  await expect(desk.dialog).toBeHidden();
}

async function newTask(desk: Desk) {
  await desk.link("New task").click();
  await expect(desk.heading("What should I do in Downloads?")).toBeVisible();
}

test.beforeEach(({ desk }) => desk.ready());

test("Ctrl+K finds words in every task, in Chinese and Japanese too", async ({ desk, model }) => {
  const tasks = [
    ["English", "The invoices are overdue.", "overdue"],
    ["Chinese", "请把上个月的发票整理好。", "发票"],
    ["Japanese", "来週の会議のスケジュールを作りました。", "スケジュール"],
  ];
  for (const [title, reply] of tasks) {
    await model.script(say(reply));
    await desk.send(title);
    await desk.finished(reply);
    await newTask(desk);
  }
  for (const [title, reply, word] of tasks) {
    await goTo(desk, word);
    await expect(desk.page).toHaveTitle(`${title} · Deskhand`);
    await expect(message(desk, reply)).toBeInViewport();
  }
  await search(desk, "票发");
  await expect(desk.dialog).toContainText("Nothing matches.");
});

test("a hit far up a long task is brought into view", async ({ desk, model, page }) => {
  test.slow();
  await desk.turn("Count");
  const id = Number(page.url().split("/").at(-1));
  for (let number = 1; number <= 48; number++) {
    await model.script(say(number === 5 ? "A quokka." : `Answer ${number}.`));
    await desk.api("send_message", { id, text: `Question ${number}` });
  }
  await desk.finished("Answer 48.");
  await page.reload();
  await expect(message(desk, "Answer 48.")).toBeInViewport();
  await expect(message(desk, "A quokka.")).toHaveCount(0);
  await newTask(desk);
  await goTo(desk, "quokka");
  await expect(message(desk, "A quokka.")).toBeInViewport();
  await expect(page.locator("[data-found]")).toContainText("A quokka.");
  await desk.button("Jump to the latest").click();
  await expect(message(desk, "Answer 48.")).toBeInViewport();
});

test("a hit in another version of a task switches to that version", async ({ desk, model, page }) => {
  await model.script(say("A quokka."), say("A wombat."));
  await desk.send("Name an animal");
  await desk.button("Answer again").click();
  await desk.finished("A wombat.");
  await goTo(desk, "quokka");
  await expect(page.locator("[data-found]")).toContainText("A quokka.");
  await expect(page.getByRole("group", { name: "Version 1 of 2" })).toBeVisible();
  await desk.button("Next version").click();
  await desk.finished("A wombat.");
});

test("Ctrl+K runs commands, and a sheet lists the shortcuts", async ({ desk, page }) => {
  await desk.turn("Budget");
  await search(desk, "archive");
  await expect(results(desk)).toHaveText(["Archive task", "Archive and trash"]);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(desk.heading("Archive and trash")).toBeVisible();

  const sheet = page.getByRole("dialog", { name: "Keyboard shortcuts" });
  await search(desk, "keyboard");
  await results(desk).filter({ hasText: "Keyboard shortcuts" }).click();
  await expect(sheet).toContainText(/Search every task.*K.*Steer now.*Enter.*Jump to the top/);
  await page.keyboard.press("Escape");
  await expect(sheet).toBeHidden();
  await page.keyboard.press("ControlOrMeta+Shift+O");
  await expect(desk.heading("What should I do in Downloads?")).toBeVisible();
  await page.keyboard.press("ControlOrMeta+/");
  await expect(sheet).toBeVisible();
});
