// One server under a cap on its memory, and the ways to give it too much. Each gives the words of the answer. Linux only.
import { execFileSync, spawnSync } from "node:child_process";
import { linkSync, mkdirSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { App, MODEL, type Problem, type Tab } from "./app";
import { status } from "./faults/processes";
import { Host } from "./mcp/host";
import { KEY, Model, say, type Step } from "./model";
import { binary, kill, removeHome } from "./process";
import { Site } from "./site";

/** How much the server may take beyond what it has. It is too little to read a file that is too large before refusing it. */
const ROOM = 100_000_000;
/** The same for a command, which starts with nothing. */
const COMMAND_CAP = 200_000_000;

const LOCALE = join(import.meta.dirname, "../../locales/en");
const CATALOGUE = readdirSync(LOCALE).map((name) => readFileSync(join(LOCALE, name), "utf8")).join("\n");

/** As the page words it. */
function inWords({ kind, subject, detail }: Problem) {
  const [, sentences] = CATALOGUE.match(new RegExp(`^problem-${kind.replaceAll("_", "-")} = (.*(\n .*)*)`, "m"))!;
  return `${sentences.replaceAll("{ $subject }", subject).replace(/\s+\.next =/, "")} ${detail}`;
}

export class Capped {
  /** Of the test in hand, which has a folder of its own. */
  workspace = 0;
  folder = "";
  /** The task that was started last. */
  task = 0;
  /** How long the latest try took, in milliseconds. */
  took = 0;

  constructor(
    readonly host: Host,
    readonly app: App,
    readonly tab: Tab,
    readonly site: Site,
  ) {}

  /** Children inherit it. Only the soft limit is set, so that it can be raised again. */
  cap(room = ROOM) {
    const has = 1024 * status(this.app.pid, "VmData");
    const bytes = room === Infinity ? "unlimited" : has + room;
    execFileSync("prlimit", [`--pid=${this.app.pid}`, `--data=${bytes}:`]);
  }

  /** For starting Chromium or Node, which would inherit the cap and cannot start under it. */
  async uncapped(work: () => Promise<unknown>) {
    this.cap(Infinity);
    await work().finally(() => this.cap());
  }

  /** Writes a file, and gives its whole path. */
  put(name: string, content: string | Buffer = "") {
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  }

  /** A file that takes no room on the disk. */
  sparse(name: string, bytes: number, start = "") {
    const path = this.put(name, start);
    truncateSync(path, bytes);
    return path;
  }

  /** A folder of empty files. Most are hard links, which are quicker to make, but of which a file can have only so many. */
  crowd(name: string, files: number, ending = "txt") {
    let original = "";
    for (let at = 0; at < files; at++) {
      if (at % 50_000 === 0) original = this.put(`${name}/${at}.${ending}`);
      else linkSync(original, join(this.folder, name, `${at}.${ending}`));
    }
    return dirname(original);
  }

  /** Calls a server function. */
  async ask(name: string, body: object) {
    return this.post(name, JSON.stringify({ workspace: this.workspace, ...body }));
  }

  async post(path: string, body: BodyInit) {
    const response = await this.timed(() => this.app.post(path, body));
    if (!response.ok) return `${response.status} ${await response.text()}`;
    const answer = await response.json();
    return answer.Err ? inWords(answer.Err) : `Accepted: ${JSON.stringify(answer.Ok)}`;
  }

  /** Starts a task in which nothing needs approval. */
  async start(steps: Step[], more = {}) {
    await this.host.model.script(...steps);
    this.task = await this.app.api("start_task", { workspace: this.workspace, mode: "bypass", model: MODEL, text: "Go", ...more });
    this.tab.follow(this.task);
  }

  /** Has the model make these calls, and gives what it is told of the last. */
  async call(...steps: Step[]) {
    const end = await this.timed(() => this.start([...steps, say("Done.")]).then(() => this.tab.ended()));
    expect(end).toEqual({ kind: "done" });
    const [result] = this.tab.all("call_finished").slice(-1);
    const [reply] = this.tab.all("reply").filter((it) => it.seq < result.seq).slice(-1);
    const { output } = await this.app.api("read_call", { id: this.task, call: result.body.call, reply: reply.seq, result: result.seq });
    return `${result.body.outcome}: ${output.text}`;
  }

  /** Runs a workflow of these steps, or of this text. */
  workflow(steps: object[] | string) {
    const yaml = typeof steps === "string" ? steps : JSON.stringify({ format: 1, name: "Much", steps });
    return this.timed(async () => {
      const body = { workspace: this.workspace, mode: "bypass", yaml, inputs: {} };
      const answer = await this.app.ask<number>("start_workflow", body);
      const problem = answer.Err ?? (await this.tab.follow(answer.Ok).ended()).problem;
      return problem ? inWords(problem) : "Accepted";
    });
  }

  /** Runs a command that must fail by its own choice, and not by a signal. */
  async cli(...args: string[]) {
    const options = { env: this.host.env, cwd: this.folder, encoding: "utf8" } as const;
    const { status: exit, stdout, stderr } = await this.timed(async () => spawnSync("prlimit", [`--data=${COMMAND_CAP}`, binary("deskhand"), ...args], options));
    expect(exit, stderr).toBe(1);
    return stdout + stderr;
  }

  private async timed<T>(work: () => Promise<T>) {
    const start = performance.now();
    const result = await work();
    this.took = Math.round(performance.now() - start);
    return result;
  }
}

export const test = base.extend<{ capped: Capped }, { shared: Capped }>({
  // One server takes them all, which is quicker, and shows that no refusal leaves it the worse.
  shared: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const [model, site] = [await Model.start(), await Site.start()];
      const host = new Host(model);
      const app = await App.start(host.env);
      // With a window this large, no long call brings on a summary.
      const form = { provider: "anthropic", address: model.url, key: KEY };
      await app.api("save_provider", { form, models: [{ id: "scripted", name: "Scripted", window: 1e8 }], model: "scripted" });
      await app.api("set_web_settings", { settings: site.engines(), keys: [] });
      await app.api("save_rule", { rule: { tool: "visit_private", pattern: site.name, allow: true } });
      await use(new Capped(host, app, await app.tab(), site));
      site.stop();
      host.cleanUps.forEach((cleanUp) => cleanUp());
      await kill(model.child);
      await app.kill().finally(() => removeHome(host.home));
    },
    { scope: "worker" },
  ],
  capped: async ({ shared }, use, { testId }) => {
    shared.folder = join(shared.host.folder, testId.slice(-8));
    mkdirSync(shared.folder);
    shared.workspace = await shared.app.api("create_workspace", { name: "", folders: [shared.folder] });
    shared.cap();
    shared.took = 0;
    await use(shared);
    rmSync(shared.folder, { recursive: true });
  },
});
