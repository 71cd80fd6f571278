// A computer with connectors and no browser: a home folder, the real binary, and a scripted model.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { App, MODEL } from "../app";
import { test as base, expect } from "../desk";
import { call, KEY, type Model, say, type Step } from "../model";
import { binary, kill, removeHome } from "../process";

export { expect };

interface Event {
  seq: number;
  type: string;
  card?: { kind: string };
  outcome?: string;
  output?: string;
  images?: number;
}
interface Connector {
  name: string;
  state: string | { unaccepted?: string };
  tools: [string, string][];
}

export const installed = (path: string) => resolve(import.meta.dirname, "../..", path);
export const published = (name: string) => installed(`node_modules/@modelcontextprotocol/${name}/dist/index.js`);
export const node = (...args: string[]) => ({ command: process.execPath, args });
export const use = (name: string, args = {}): Step => call("use_tool", { name, arguments: JSON.stringify(args) });

/** A zombie has ended, whether or not anything collects it. */
export const isRunning = (pid: string) =>
  /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout.trim());

export class Host {
  readonly home = realpathSync(mkdtempSync(join(tmpdir(), "deskhand-")));
  readonly folder = join(this.home, "Work");
  readonly cleanUps: (() => unknown)[] = [];
  readonly env: NodeJS.ProcessEnv;

  constructor(readonly model: Model) {
    mkdirSync(this.folder);
    this.env = {
      HOME: this.home,
      PATH: process.env.PATH,
      DBUS_SESSION_BUS_ADDRESS: `unix:path=${join(this.home, "no-bus")}`,
      OLLAMA_HOST: `${model.url}/no-ollama`,
      ANTHROPIC_BASE_URL: model.url,
      ANTHROPIC_API_KEY: KEY,
    };
  }

  /** Writes a file under the home folder. */
  put(path: string, content: string) {
    mkdirSync(dirname(join(this.home, path)), { recursive: true });
    writeFileSync(join(this.home, path), content);
  }

  read(path: string) {
    return existsSync(join(this.home, path)) ? readFileSync(join(this.home, path), "utf8") : undefined;
  }

  configure(mcpServers: object, file = ".deskhand/mcp/mcp_settings.json") {
    this.put(file, JSON.stringify({ mcpServers }));
  }

  /** The entry for `small.mjs`. */
  small(env = {}, ...args: string[]) {
    return { ...node(installed("support/mcp/small.mjs"), ...args), env: { NOTES: join(this.home, "notes"), ...env } };
  }

  /** The rest of each of its notes that starts with `word`. */
  notes(word: string) {
    const lines = this.read("notes")?.split("\n") ?? [];
    return lines.filter((line) => line.startsWith(word)).map((line) => line.slice(word.length + 1));
  }

  /** Starts server-everything in one of its HTTP modes. */
  async everything(mode: string, LOOPBACK_PORT = "0") {
    const args = ["--import", installed("support/mcp/loopback.mjs"), published("server-everything"), mode];
    const child = spawn(process.execPath, args, { env: { HOME: this.home, LOOPBACK_PORT }, stdio: ["ignore", "pipe", "ignore"] });
    this.cleanUps.push(() => kill(child));
    for await (const port of createInterface(child.stdout)) {
      if (/^\d+$/.test(port)) return { child, port, origin: `http://127.0.0.1:${port}` };
    }
    throw new Error("server-everything ended");
  }

  /** Starts a command. Its input stays open unless `input` is given. */
  launch(args: string[], input?: string) {
    const child = spawn(binary("deskhand"), args, { env: this.env, cwd: this.folder });
    const seen = { out: "", err: "" };
    child.stdout.setEncoding("utf8").on("data", (piece) => (seen.out += piece));
    child.stderr.setEncoding("utf8").on("data", (piece) => (seen.err += piece));
    if (input !== undefined) child.stdin.on("error", () => {}).end(input);
    this.cleanUps.push(async () => {
      await kill(child);
      expect(seen.err).not.toContain("panicked");
    });
    const ended = once(child, "close").then(([status]) => ({ ...seen, status }));
    return { child, seen, ended };
  }

  cli(...args: string[]) {
    return this.launch(args, "").ended;
  }

  call(server: string, tool: string, args = {}) {
    return this.cli("mcp", "call", server, tool, JSON.stringify(args));
  }

  /** Plays one turn of `deskhand run`, whose cards read `input`. Gives the kinds of card, and the finished calls. */
  async turn(steps: Step[], input = "y\n".repeat(steps.length), ...more: string[]) {
    await this.model.script(...steps, say("Finished."));
    const { out, err, status } = await this.launch([...RUN, ...more], input).ended;
    expect(status, err).toBe(0);
    const events: Event[] = out.trim().split("\n").map((line) => JSON.parse(line));
    const cards = events.filter((it) => it.type === "card_raised").map((it) => it.card!.kind);
    return { err, cards, calls: events.filter((it) => it.type === "call_finished") };
  }

  /** Serves the app, and signs in to it. */
  async serve() {
    const { child, seen } = this.launch(["--port", "0", "--no-open"]);
    await until(() => seen.out).toMatch(/#token=\S+\s/);
    const app = new App(this.env, []);
    await app.signIn(seen.out);
    const api = app.api.bind(app);
    const connectors = async (workspace?: unknown, start = false): Promise<Record<string, Connector>> => {
      const listed: Connector[] = (await api("list_connectors", { workspace, start })).connectors;
      return Object.fromEntries(listed.map((it) => [it.name, it]));
    };
    const workspace = (folder = this.folder) => api("create_workspace", { name: "", folders: [folder] });
    /** Follows a conversation as a tab does. */
    const follow = async (conversation: number) => {
      const live = (await app.tab()).follow(conversation);
      /** Waits for the first event that has these fields. */
      const next = async (fields: Record<string, unknown>) => {
        const events = () => live.events.map(({ seq, body }) => ({ ...body, seq }));
        return (await live.until(() => events().find((it) => expect.objectContaining(fields).asymmetricMatch(it))))!;
      };
      return { live, next };
    };
    /** Starts a task in which nothing needs approval. */
    let own: unknown;
    const task = async (...steps: Step[]) => {
      own ??= await workspace();
      await this.model.script(...steps);
      const id = await api("start_task", { workspace: own, mode: "bypass", model: MODEL, text: "Go" });
      return { id, ...(await follow(id)) };
    };
    return { child, api, connectors, workspace, follow, task };
  }
}

export const RUN = ["run", "--mode", "ask", "--provider", "anthropic", "--model", "scripted", "--json", "Go"];
export const until = <T>(read: () => T | Promise<T>) => expect.poll(read, { intervals: [25] });

export const test = base.extend<{ host: Host }>({
  host: async ({ model }, use) => {
    const host = new Host(model);
    await use(host);
    const endings = await Promise.allSettled(host.cleanUps.map((cleanUp) => cleanUp()));
    await removeHome(host.home);
    expect(endings.filter((it) => it.status === "rejected")).toEqual([]);
  },
});
