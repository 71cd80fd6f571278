import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { expect, test } from "../support/desk";
import { call, hold, progress, say, together } from "../support/model";

test.beforeEach(({ desk }) => desk.ready({ "notes.txt": "Buy oat milk" }));

test("Markdown has tables and highlighted code, which can be copied", async ({ desk, model, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const text = "| Kind | Total |\n|-|-:|\n| Travel | 12.50 |\n\n```python\nreturn 'done'\n```";
  await model.script(say(text));
  await desk.send("Report");
  await desk.finished("Travel");
  await expect(page.getByRole("columnheader")).toHaveText(["Kind", "Total"]);
  await expect(page.getByRole("cell", { name: "12.50" })).toHaveCSS("text-align", "right");
  await expect(page.locator(".code .keyword")).toHaveText("return");
  await expect(page.locator(".reply time")).toHaveText(/^\d\d:\d\d/);

  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await desk.button("Copy code").click();
  await expect.poll(clipboard).toBe("return 'done'");
  await desk.button("Copy message").last().click();
  await expect.poll(clipboard).toBe(text);
});

test("markup, scripts and remote images in model text stay inert", async ({ desk, model, page }) => {
  let connections = 0;
  const listener = createServer((socket) => {
    connections++;
    socket.destroy();
  }).unref();
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const remote = `http://127.0.0.1:${(listener.address() as AddressInfo).port}`;
  const run = "document.body.dataset.ran=1";
  const markup = [
    `<script>${run}</script>`,
    `<img src="${remote}/tag.png" onerror="${run}">`,
    `<svg onload="${run}"><image href="${remote}/svg.png"/></svg>`,
    `<iframe src="${remote}/frame"></iframe>`,
    `<link rel="stylesheet" href="${remote}/style.css">`,
  ];
  const links = [`![chart](${remote}/chart.png)`, `[press me](javascript:${run})`, "[data](data:text/html,hello)"];
  await model.script(hold([...markup, ...links].join("\n\n"), "\n\nThe end."));

  const expectInert = async () => {
    await expect(page.locator(".prose a")).toHaveText(["Image: chart"]);
    for (const tag of markup) await expect(page.locator(".prose")).toContainText(tag);
    await expect(page.locator(".prose :is(script, img, svg, iframe, link)")).toHaveCount(0);
  };
  await desk.send("Show it");
  await expectInert();
  await model.release();
  await desk.finished("The end.");
  await expectInert();
  await page.getByText("press me").click();
  await expect(page.locator("body")).not.toHaveAttribute("data-ran");
  expect(connections).toBe(0);
  listener.close();
});

test("thinking and steps are folded until opened", async ({ desk, model, page }) => {
  await model.script({ ...call("fs_read", { path: "notes.txt" }), thinking: "It must be in the notes." }, say("Milk."));
  await desk.send("What do I need?");
  await desk.finished("Milk.");
  await expect(page.getByText(/It must be in the notes|Buy oat milk/)).toHaveCount(0);
  await page.getByText("Thought for").click();
  await expect(page.getByText("It must be in the notes.")).toBeVisible();
  await page.getByText("Read notes.txt").click();
  await expect(desk.transcript.getByText("Buy oat milk")).toBeVisible();
});

test("the panel shows each step's status, and each call in full", async ({ desk, model }) => {
  const steps = ["Read the notes", "Write a list", "Check it"];
  await desk.chooseMode("Auto");
  await model.script(
    together(progress(1, ...steps), call("fs_read", { path: "notes.txt" }), call("fs_list", { path: "nowhere" })),
    hold("Nearly", " there."),
  );
  await desk.send("Make a list");
  await expect(desk.transcript).toContainText("Nearly");
  const step = (status: string) => desk.panel.getByRole("listitem").filter({ has: desk.page.getByLabel(status) });
  await expect(step("Done")).toHaveText("Read the notes");
  await expect(step("In progress")).toHaveText(/Write a list\s*Deskhand/);
  await expect(step("To do")).toHaveText("Check it");
  await expect(desk.panel).toContainText(/1 of 3 · 0:(?!00)\d\d/);
  await expect(desk.panel).toContainText("2 done · 1 failed · 0 waiting");

  await desk.panel.getByText("fs_read").click();
  await expect(desk.panel.locator(".detail")).toContainText(/fs_read · .*\d\d:\d\d:\d\d · done · [\d.]+ m?s/);
  await expect(desk.panel.locator("pre")).toContainText([/"path":\s*"notes.txt"/, "Buy oat milk"]);
  await desk.button("Show or hide the task panel").click();
  await expect(desk.panel).toBeHidden();
});

test("a task and its workspace download as Markdown and as JSON", async ({ desk, model, page }) => {
  await model.script(say("Oat milk."));
  await desk.send("Shopping list");
  await desk.finished("Oat milk.");
  for (const [item, name] of [
    ["task as Markdown", "Shopping list.md"],
    ["task as JSON", "Shopping list.json"],
    ["workspace as Markdown", "Downloads.md"],
    ["workspace as JSON", "Downloads.json"],
  ]) {
    await desk.button("More actions").click();
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByText(`Export ${item}`).click()]);
    const content = readFileSync(await download.path(), "utf8");
    expect(download.suggestedFilename()).toBe(name);
    expect(name.endsWith(".json") ? JSON.stringify(JSON.parse(content)) : content).toMatch(/Shopping list.*Oat milk\./s);
  }
});
