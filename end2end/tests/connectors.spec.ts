import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Desk, everything, expect, test } from "../support/desk";
import { say, useTool } from "../support/model";

const status = (desk: Desk, name: string) => desk.article(name).getByRole("status");

/** Adds the reference server as `demo`, and goes to a new task. */
async function withDemo(desk: Desk) {
  await desk.ready();
  await desk.pasteConnectors({ demo: everything });
  await desk.confirm("Add and start");
  await expect(status(desk, "demo")).toHaveText("Ready");
  await desk.link("New task").click();
  await desk.chooseMode("Ask");
}

test("a pasted server gets its secret, and its call is approved and remembered", async ({ desk, model, page }) => {
  const [demo, secret] = [desk.article("demo"), "s3cret-0123456789"];
  await desk.ready();
  await desk.link("Connectors").click();
  await expect(page.getByRole("region", { name: "Sign in to a service" })).toContainText("Notion");
  await desk.pasteConnectors({ demo: { ...everything, env: { TOKEN: "${DEMO_TOKEN}" } }, hollow: {} });
  await expect(desk.dialog).toContainText(`${everything.args[0]} stdio`);
  await expect(desk.dialog).toContainText(/outside the sandbox.*“hollow” was left out/);
  await desk.confirm("Add and start");
  await expect(status(desk, "demo")).toHaveText("Needs DEMO_TOKEN");
  await demo.getByLabel("DEMO_TOKEN").fill(secret);
  await desk.button("Save and start").click();
  await expect(status(desk, "demo")).toHaveText("Ready");
  await demo.getByText(/^\d+ tools$/).click();
  await expect(demo.getByText("get-sum")).toBeVisible();
  await demo.getByText("Configuration", { exact: true }).click();
  await expect(demo).toContainText("mcp_settings");
  await expect(demo).not.toContainText(secret);

  await desk.link("New task").click();
  await desk.chooseMode("Ask");
  await model.script(useTool("demo__get-sum", { a: 19, b: 23 }), say("Added."));
  await desk.send("Add them up");
  await expect(desk.card).toContainText(/get.sum.*19/s);
  await desk.button("Remember").click();
  await expect(desk.dialog).toContainText("Always allow using the tool “demo__get-sum”");
  await desk.confirm("Save and allow");
  await desk.finished("Added.");
  expect(await model.lastTold()).toContain("is 42");
  await desk.turn("Again", useTool("demo__get-sum", { a: 1, b: 2 }));
  await expect(desk.link("allowed by a rule")).toBeVisible();

  await model.script(useTool("demo__get-env"), say("Listed."));
  await desk.send("List its variables");
  await desk.button("Allow 1 call").click();
  await desk.finished("Listed.");
  expect(await model.lastTold()).toContain("TOKEN");
  expect((await model.requests()).join().includes(secret), "the model saw the secret").toBe(false);
});

test("a long call shows its progress, and can be stopped", async ({ desk, model }) => {
  await withDemo(desk);
  await model.script(useTool("demo__trigger-long-running-operation", { duration: 600, steps: 2000 }));
  await desk.send("Take your time");
  await desk.button("Allow 1 call").click();
  const progress = desk.transcript.getByRole("group", { name: "Output so far" });
  await expect(progress).toContainText(/[1-9]\d?%/);
  const lines = (await progress.innerText()).trim().split("\n");
  expect(lines).toEqual([...new Set(lines)]);
  await desk.button("Stop").click();
  await expect(desk.button("Stop")).toBeHidden();
});

test("a connector's form is checked and sent, or declined", async ({ desk, model }) => {
  await withDemo(desk);
  const ask = useTool("demo__trigger-elicitation-request");
  await model.script(ask, say("Filled in."), ask, say("Left empty."));
  await desk.send("Ask me");
  await desk.button("Allow 1 call").click();
  const send = desk.card.getByRole("button", { name: "Send" });
  await send.click();
  await expect(desk.card.getByRole("alert")).toHaveText("Fill in String.");
  await desk.card.getByLabel("String (needed)").fill("Ada Lovelace");
  await desk.card.getByLabel(/^Titled Single/).selectOption("Wonder Woman");
  await desk.card.getByLabel("Trout").check();
  await send.click();
  await desk.finished("Filled in.");
  for (const value of ["Ada Lovelace", "hero-3", "fish-3"]) expect(await model.lastTold()).toContain(value);
  await expect(desk.transcript).toContainText("Wonder Woman");

  await desk.send("Ask again");
  await desk.button("Allow 1 call").click();
  await desk.button("Decline").click();
  await desk.finished("Left empty.");
  expect(await model.lastTold()).toContain("declined");
});

test("a server from the form is switched off, on for one workspace, and deleted", async ({ desk, page }) => {
  await desk.ready();
  await desk.link("Connectors").click();
  await desk.button("Add a connector").click();
  await desk.button("Fill in a form").click();
  await desk.dialog.getByLabel("Name").fill("demo");
  await desk.dialog.getByLabel("Address or command").fill(`"${everything.command}" "${everything.args[0]}" stdio`);
  await desk.button("Continue").click();
  await desk.confirm("Add and start");
  await expect(status(desk, "demo")).toHaveText("Ready");
  await page.getByRole("switch", { name: "Use demo" }).uncheck();
  await expect(status(desk, "demo")).toHaveText("Off");
  await page.getByLabel("Where these settings apply").selectOption("In Downloads");
  await page.getByRole("combobox", { name: "Use demo" }).selectOption("Enable");
  await expect(status(desk, "demo")).toHaveText("Ready");
  await desk.button("Delete demo").click();
  await desk.confirm("Delete");
  await expect(desk.article("demo")).toBeHidden();
});

test("a server that fails shows what it reported, and a missing npx is explained", async ({ desk }) => {
  desk.env.PATH = desk.folder;
  await desk.ready();
  await desk.pasteConnectors({
    crashing: { command: process.execPath, args: ["-e", "console.error('no', 'database'); process.exit(1)"] },
    packaged: { command: "npx", args: ["--version"] },
  });
  await desk.confirm("Add and start 2");
  await expect(desk.article("packaged")).toContainText("Node.js");
  await expect(desk.link("Open the download page")).toHaveAttribute("href", /nodejs\.org/);
  await expect(desk.article("crashing")).toContainText("crashing did not start.");
  await desk.article("crashing").getByText("What it last reported", { exact: true }).click();
  await expect(desk.article("crashing").locator(".source")).toContainText("no database");
});

test("a folder's own server starts only once it is accepted", async ({ desk, page }) => {
  const mark = join(desk.home, "started");
  const own = { command: "sh", args: ["-c", 'touch "$0"; exec "$@"', mark, everything.command, ...everything.args] };
  await desk.ready({ ".mcp.json": JSON.stringify({ mcpServers: { own } }) });
  await expect(page.getByText("This folder has a connector that you have not accepted.")).toBeVisible();
  await desk.link("Have a look").click();
  await expect(status(desk, "own")).toContainText("Not accepted yet");
  await expect(desk.article("own")).toContainText(mark);
  expect(existsSync(mark)).toBe(false);
  await desk.button("Accept and start").click();
  await expect(status(desk, "own")).toContainText("Ready");
  expect(existsSync(mark)).toBe(true);
});
