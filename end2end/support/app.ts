// The served app as its page uses it, without a browser: server functions, and a socket for each tab.
import { EventEmitter, once } from "node:events";
import { expect } from "@playwright/test";
import { WebSocket } from "ws";
import { binary, kill, start } from "./process";

export const MODEL = { provider: "anthropic", model: "scripted" };

export interface Problem {
  kind: string;
  subject: string;
  detail: string;
}
export type Answer<T> = { Ok: T; Err?: undefined } | { Ok?: undefined; Err: Problem };

export interface Card {
  kind: string;
  steps?: unknown[];
  rows?: { effect: { path: string; cautions: string[] } }[];
}

export interface Event {
  seq: number;
  at: number;
  body: {
    type: string;
    text?: string;
    call?: string;
    calls?: { id: string; tool: string }[];
    outcome?: string;
    /** The card that is raised, or the number of the one that is answered. */
    card?: Card | number;
    answer?: { kind: string };
    end?: { kind: string; problem?: Problem };
  };
}

export interface Message {
  Fault?: Problem;
  Update?: [task: number, { Fault?: Problem; Events?: { events: Event[]; more: boolean }; Draft?: { piece: { output?: string } } }];
}

export class App {
  origin = "";
  token = "";
  /** A tab that names it is sent only what has changed in the overview, as a page is. */
  build?: string;
  isUp = false;
  protected readonly command: string[];
  private running?: Awaited<ReturnType<typeof start>>;

  constructor(
    protected readonly env: NodeJS.ProcessEnv,
    program: string[],
  ) {
    this.command = [...program, "--port", "0", "--no-open"];
  }

  /** Starts Deskhand, signs in, and loads its page. */
  static async start(env: NodeJS.ProcessEnv, profile = "debug") {
    const app = new App(env, [binary("deskhand", profile)]);
    await app.start();
    app.build = (await (await fetch(app.origin)).text()).match(/name="build" content="([^"]+)"/)![1];
    return app;
  }

  get pid() {
    return this.running!.child.pid!;
  }

  /** Gives how many milliseconds it took to listen. */
  async start() {
    const began = performance.now();
    this.running = await start(this.command[0], this.command.slice(1), this.env);
    const took = performance.now() - began;
    this.isUp = true;
    await this.signIn(this.running.line);
    return took;
  }

  /** At the address in what Deskhand has printed. */
  async signIn(printed: string) {
    const [, port, code] = printed.match(/:(\d+)\/#token=(\S+)/)!;
    this.origin = `http://127.0.0.1:${port}`;
    // Only once, since a sign-in must outlast a crash too.
    this.token ||= await this.api("sign_in", { code });
  }

  async kill() {
    if (!this.running || !this.isUp) return;
    this.isUp = false;
    const { child, errors } = this.running;
    const hadEnded = child.exitCode !== null || child.signalCode !== null;
    await kill(child);
    expect(errors()).not.toContain("panicked");
    expect(hadEnded || child.signalCode !== "SIGKILL", `it ended by itself: ${errors()}`).toBe(false);
  }

  post(path: string, body: BodyInit) {
    const headers = { authorization: `Bearer ${this.token}`, "content-type": "application/json" };
    return fetch(`${this.origin}/api/${path}`, { method: "POST", headers, body, duplex: "half" } as RequestInit);
  }

  /** Calls a server function. */
  async ask<T>(name: string, body: unknown): Promise<Answer<T>> {
    const response = await this.post(name, JSON.stringify(body));
    if (!response.ok) throw new Error(`${name} got ${response.status}: ${await response.text()}`);
    return response.json();
  }

  /** Calls one that must succeed. */
  async api(name: string, body: unknown = {}) {
    const answer = await this.ask<ReturnType<JSON["parse"]>>(name, body);
    if (answer.Err) throw new Error(`${name}: ${JSON.stringify(answer)}`);
    return answer.Ok;
  }

  /** Opens a tab, and waits for its overview. */
  async tab() {
    const tab = new Tab(this);
    await tab.connect();
    await tab.until(() => tab.overviewBytes);
    return tab;
  }
}

export class Tab {
  /** Of the task that it follows. */
  events: Event[] = [];
  /** What its running commands and calls have said so far. */
  output = "";
  /** Of all that it has been told beside a task's events. */
  overviewBytes = 0;
  task?: number;
  socket?: WebSocket;
  /** If not, waiting fails once the socket has closed. */
  protected readonly reconnects: boolean = false;
  private pongs = 0;
  private readonly news = new EventEmitter();

  constructor(protected readonly app: App) {}

  async connect() {
    const socket = (this.socket = new WebSocket(`${this.app.origin.replace("http", "ws")}/api/live`));
    // A kill breaks the connection.
    socket.on("error", () => {}).on("close", () => this.reconnects || this.wake());
    socket.on("message", (bytes: Buffer) => {
      const message = JSON.parse(String(bytes));
      if (message === "Pong") this.pongs++;
      else this.receive(message, bytes.length);
      this.wake();
    });
    await once(socket, "open");
    this.send({ Hello: { token: this.app.token, build: this.app.build } });
  }

  follow(task: number) {
    [this.task, this.events] = [task, []];
    this.send({ Follow: { conversation: task, after: 0 } });
    return this;
  }

  /** Its events of one type. */
  all(type: string) {
    return this.events.filter((it) => it.body.type === type);
  }

  /** Waits until this many turns of the task have ended, and gives the last end. */
  async ended(turns = 1) {
    return (await this.until(() => this.all("turn_ended")[turns - 1])).body.end!;
  }

  /** Waits until the server has sent what it owes, since it answers a ping only after a changed overview. */
  async caughtUp() {
    const before = this.pongs;
    this.send("Ping");
    await this.until(() => this.pongs > before);
  }

  /** Looks again with each message, and each `wake`. */
  async until<T>(find: () => T) {
    for (;;) {
      const found = find();
      if (found) return found;
      if (!this.reconnects && this.socket?.readyState === WebSocket.CLOSED) throw new Error("The server closed the socket.");
      await once(this.news, "news");
    }
  }

  wake() {
    this.news.emit("news");
  }

  /** Cuts the connection without a word. */
  close() {
    this.socket?.removeAllListeners("message").terminate();
  }

  /** Says goodbye, and waits for the answer. */
  async leave() {
    this.socket!.close();
    await once(this.socket!, "close");
  }

  protected send(message: unknown) {
    this.socket!.send(JSON.stringify(message));
  }

  protected receive({ Update }: Message, bytes: number) {
    if (!Update) this.overviewBytes += bytes;
    if (!Update || Update[0] !== this.task) return;
    this.events.push(...(Update[1].Events?.events ?? []));
    this.output += Update[1].Draft?.piece.output ?? "";
  }
}
