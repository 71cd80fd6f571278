// One person's computer: a home folder, the real binary, a scripted model, and a browser whose console is watched.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import { KEY, Model, say, type Step } from "./model";
import { binary, kill, removeHome, start } from "./process";

export { expect };

/** The reference MCP server, which speaks over stdio. */
export const everything = {
  command: process.execPath,
  args: [join(import.meta.dirname, "../node_modules/.bin/mcp-server-everything"), "stdio"],
};

/** The text of a SKILL.md. */
export const manifest = (name: string, body = "Be brief.") =>
  `---\nname: ${name}\ndescription: Writes the ${name} in the house style.\n---\n${body}\n`;

export class Desk {
  readonly home = realpathSync(mkdtempSync(join(tmpdir(), "deskhand-")));
  readonly folder = join(this.home, "Downloads");
  readonly data = join(this.home, ".deskhand");
  readonly env: NodeJS.ProcessEnv = {
    HOME: this.home,
    PATH: process.env.PATH,
    // Keeps the binary away from the keychain and the Ollama of whoever runs the tests.
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${join(this.home, "no-bus")}`,
  };
  /** The address that was printed, with its code. */
  address = "";
  origin = "";
  /** Console errors that a test brings about on purpose. Any other fails it. */
  readonly expectedErrors: RegExp[] = [];
  /** The model servers that the page is told are running. */
  readonly localServers: string[] = [];
  /** Which build of Deskhand is started. */
  profile = "debug";
  /** A program to start in its place. */
  program?: string;
  private server?: Awaited<ReturnType<typeof start>>;

  constructor(
    readonly page: Page,
    readonly model: Model,
  ) {
    mkdirSync(this.folder);
    this.env.OLLAMA_HOST = `${model.url}/no-ollama`;
  }

  get process() {
    return this.server!.child;
  }

  get pid() {
    return this.process.pid!;
  }

  get composer() {
    return this.page.getByRole("textbox", { name: "Message" });
  }

  get transcript() {
    return this.page.getByRole("region", { name: "Conversation" });
  }

  /** The plan, approval or question that waits. */
  get card() {
    return this.page.locator(".card");
  }

  get panel() {
    return this.page.getByRole("complementary", { name: "Task" });
  }

  get preview() {
    return this.page.getByRole("region", { name: /^Preview of / });
  }

  get receipt() {
    return this.page.locator(".receipt");
  }

  get dialog() {
    return this.page.getByRole("dialog");
  }

  get sidebar() {
    return this.page.getByRole("navigation");
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  link(name: string) {
    return this.page.getByRole("link", { name, exact: true });
  }

  heading(name: string) {
    return this.page.getByRole("heading", { name, exact: true });
  }

  /** A connector, or a Skill in an audit. */
  article(name: string) {
    return this.page.getByRole("article", { name, exact: true });
  }

  /** A file or folder in the tree. */
  node(name: string) {
    return this.page.getByRole("treeitem", { name, exact: true });
  }

  /** A row of the Skills page. */
  skill(name: string) {
    return this.page.getByRole("listitem").filter({ has: this.page.getByText(name, { exact: true }) });
  }

  /** Starts Deskhand, on the port that it had before if it has run already. */
  async start() {
    const port = this.origin ? new URL(this.origin).port : "0";
    this.server = await start(this.program ?? binary("deskhand", this.profile), ["--port", port, "--no-open"], this.env);
    this.address = this.server.line.match(/http:\S+/)![0];
    this.origin = new URL(this.address).origin;
  }

  /** As `kill -9` does. */
  async kill() {
    this.expectedErrors.push(/WebSocket connection to .* failed/, /net::ERR_CONNECTION_(REFUSED|RESET)/);
    await this.end();
  }

  /** Starts Deskhand and opens it, as a newcomer. */
  async open() {
    await this.start();
    await this.page.goto(this.address);
  }

  /** Opens it with the scripted model set up and `files` in a connected folder, on the page for a new task. */
  async ready(files: Record<string, string | Buffer> = {}) {
    this.put(files);
    await this.open();
    await expect(this.page.getByRole("heading", { name: "Welcome to Deskhand" })).toBeVisible();
    await this.setUpModel();
    await this.api("create_workspace", { name: "", folders: [this.folder] });
    await expect(this.page.getByRole("heading", { name: "What should I do in Downloads?" })).toBeVisible();
  }

  async setUpModel() {
    const form = { provider: "anthropic", address: this.model.url, key: KEY };
    const models = await this.api("test_provider", { form });
    await this.api("save_provider", { form, models, model: "scripted" });
  }

  /** Calls a server function with the page's token, to set up what a test is not about. */
  async api(name: string, body: unknown) {
    return (await this.caller())(name, body);
  }

  /** The same, for use once the page has gone elsewhere. */
  async caller() {
    const token = JSON.parse((await this.page.evaluate(() => localStorage.getItem("token")))!);
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
    return async (name: string, body: unknown) => {
      const response = await fetch(`${this.origin}/api/${name}`, { method: "POST", headers, body: JSON.stringify(body) });
      const answer = await response.json();
      expect(answer).toHaveProperty("Ok");
      return answer.Ok;
    };
  }

  /** Skips the test unless commands run in the full sandbox. */
  async needsSandbox() {
    const { tier } = await this.api("find_sandbox", {});
    base.skip(!["bubblewrap", "seatbelt"].includes(tier), `needs the full sandbox, and this computer has: ${tier}`);
  }

  /** Plays one whole turn that needs no answer. */
  async turn(message: string, ...steps: Step[]) {
    await this.model.script(...steps, say(`Finished: ${message}`));
    await this.send(message);
    await this.finished(`Finished: ${message.replaceAll("`", "")}`);
  }

  /** Presses the open dialog's button, and waits for it to close. */
  async confirm(name: string) {
    await this.dialog.getByRole("button", { name, exact: true }).click();
    await expect(this.dialog).toBeHidden();
  }

  async chooseAction(name: string) {
    await this.button("More actions").click();
    await this.page.getByRole("menuitem", { name }).click();
  }

  async send(text: string, page = this.page) {
    await page.getByRole("textbox", { name: "Message" }).fill(text);
    await page.keyboard.press("Enter");
  }

  /** Waits until the turn has ended with a reply that holds `text`. */
  async finished(text: string, page = this.page) {
    await expect(page.locator(".reply.final").last()).toContainText(text);
  }

  async chooseMode(name: string) {
    await this.page.getByRole("button", { name: /^Mode:/ }).click();
    await this.page.getByRole("menuitemradio", { name: new RegExp(`^${name}`) }).click();
    await expect(this.button(`Mode: ${name}`).or(this.dialog).first()).toBeVisible();
  }

  /** Goes from the sidebar to the audit of `source`. */
  async auditSkills(source: string) {
    await this.link("Skills").click();
    await this.link("Add Skills").click();
    await this.page.getByLabel("Address or path").fill(source);
    await this.button("Check").click();
  }

  /** Goes from the sidebar to the last look at these servers. */
  async pasteConnectors(mcpServers: object) {
    await this.link("Connectors").click();
    await this.button("Add a connector").click();
    await this.dialog.getByLabel("Configuration").fill(JSON.stringify({ mcpServers }, null, 2));
    await this.button("Continue").click();
  }

  put(files: Record<string, string | Buffer>, folder = this.folder) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
  }

  /** Every file in the folder, with its text. */
  files(folder = this.folder) {
    const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const paths = files.map((file) => join(file.parentPath, file.name));
    return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, "utf8")]));
  }

  async remove() {
    await this.end();
    await removeHome(this.home);
  }

  async end() {
    if (this.server) {
      await kill(this.server.child);
      expect(this.server.errors()).not.toContain("panicked");
    }
  }
}

export const test = base.extend<{ model: Model; desk: Desk }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  model: async ({}, use) => {
    const model = await Model.start();
    await use(model);
    const { faults } = await model.report();
    await kill(model.child);
    expect(faults, "requests that a real provider would refuse").toEqual([]);
  },
  desk: async ({ page, context, model }, use) => {
    const desk = new Desk(page, model);
    const errors: string[] = [];
    context.on("console", (message) => ["error", "warning"].includes(message.type()) && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(String(error.error())));
    // The real search would call the LM Studio and llama.cpp of whoever runs the tests, at their usual ports.
    await context.exposeFunction("localServers", () => desk.localServers);
    await context.addInitScript(() => {
      const { fetch, localServers } = window as typeof window & { localServers: () => Promise<string[]> };
      window.fetch = async (request, options) =>
        request instanceof Request && request.url.includes("/api/find_local_servers")
          ? Response.json({ Ok: await localServers() })
          : fetch(request, options);
    });
    await use(desk);
    const unexpected = errors.filter((error) => !desk.expectedErrors.some((pattern) => pattern.test(error)));
    await desk.remove();
    expect(unexpected, "console errors and warnings").toEqual([]);
  },
});
