import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { type Desk, expect, test } from "../support/desk";
import { say, shell } from "../support/model";

/** Runs until the test makes the file `name`. Its text holds this test's own folder, by which it can be found. */
const waitFor = (desk: Desk, name: string) => `until [ -e ${join(desk.folder, name)} ]; do sleep 0.05; done`;
const isRunning = (desk: Desk) => execFileSync("ps", ["-Aww", "-o", "args"], { encoding: "utf8" }).includes(`until [ -e ${desk.folder}`);

test.beforeEach(async ({ desk }) => {
  await desk.ready();
  await desk.needsSandbox();
  await desk.chooseMode("Auto");
});

test("a card gives the whole command, why it asks, and how the sandbox is widened", async ({ desk, model }) => {
  desk.put({ "Taxes/total.txt": "4918" }, desk.home);
  const command = `echo "${"a long line ".repeat(20)}"\ncat ~/Taxes/total.txt > copy.txt`;
  await model.script(shell(command, { network: true }), say("Copied."));
  await desk.send("Copy the total");
  await expect(desk.heading("Run this command?")).toBeVisible();
  expect(await desk.card.locator(".command").innerText()).toBe(command);
  await expect(desk.card).toContainText("It reads ~/Taxes/total.txt, outside your connected folders.");
  await expect(desk.card).toContainText("with network access · may read ~/Taxes/total.txt");
  expect(desk.files()).toEqual({});
  await desk.button("Run command").click();
  await desk.finished("Copied.");
  expect(desk.files()).toEqual({ "copy.txt": "4918" });
});

test("the badge explains the sandbox", async ({ desk }) => {
  await desk.button("Sandboxed").click();
  await expect(desk.dialog).toContainText("cannot reach your other files");
});

test("output shows while the command runs, and after a reload", async ({ desk, model, page }) => {
  await model.script(shell(`echo one; ${waitFor(desk, "a")}; echo two; ${waitFor(desk, "b")}`), say("Counted."));
  await desk.send("Count");
  const output = desk.transcript.getByRole("group", { name: "Output so far" });
  await expect(output).toHaveText("one");
  await page.reload();
  await expect(output).toHaveText("one");
  desk.put({ a: "" });
  await expect(output).toHaveText("one\ntwo");
  desk.put({ b: "" });
  await desk.finished("Counted.");
  await expect(output).toBeHidden();
  expect(await model.lastTold()).toContain("one\\ntwo");
});

test("Stop ends a running command and its children", async ({ desk, model }) => {
  await model.script(shell(`sh -c 'echo started; ${waitFor(desk, "never")}' & wait`));
  await desk.send("Wait");
  await expect(desk.transcript.getByRole("group", { name: "Output so far" })).toHaveText("started");
  expect(isRunning(desk)).toBe(true);
  await desk.button("Stop").click();
  await expect(desk.transcript).toContainText("Stopped.");
  await expect.poll(() => isRunning(desk)).toBe(false);
});

test("a background command is listed, read and stopped in the panel", async ({ desk, model }) => {
  const serve = `sh -c 'echo up; ${waitFor(desk, "a")}; echo visited; ${waitFor(desk, "never")}'`;
  await model.script(shell(serve, { background: true }), say("Serving."));
  await desk.send("Serve it");
  await expect(desk.card).toContainText("its changes are not recorded");
  await desk.button("Run command").click();
  await desk.finished("Serving.");
  const jobs = desk.panel.getByRole("region", { name: "In the background" });
  const output = jobs.getByRole("group", { name: "Output so far" });
  await jobs.getByText("running", { exact: true }).click();
  await expect(output).toHaveText("up");
  desk.put({ a: "" });
  await expect(output).toHaveText("up\nvisited");
  expect(isRunning(desk)).toBe(true);
  await jobs.getByRole("button", { name: /^Stop sh/ }).click();
  await expect(jobs).toContainText("stopped");
  await expect.poll(() => isRunning(desk)).toBe(false);
});
