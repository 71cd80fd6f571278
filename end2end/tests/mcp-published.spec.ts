// Published servers, unchanged.
import { join } from "node:path";
import { expect, type Host, installed, node, published, test, until, use } from "../support/mcp/host";
import { call, say } from "../support/model";
import { kill } from "../support/process";

const stdio = node(published("server-everything"), "stdio");
const http = async (host: Host) => `${(await host.everything("streamableHttp")).origin}/mcp`;
const sse = async (host: Host) => `${(await host.everything("sse")).origin}/sse`;
const transports: Record<string, (host: Host) => Promise<object>> = {
  stdio: async () => stdio,
  "Streamable HTTP": async (host) => ({ type: "http", url: await http(host) }),
  SSE: async (host) => ({ type: "sse", url: await sse(host) }),
};
const DOCUMENT = "demo://resource/static/document/architecture.md";
const LONG = "trigger-long-running-operation";

for (const [transport, entry] of Object.entries(transports)) {
  test.describe(`server-everything over ${transport}`, () => {
    test.beforeEach(async ({ host }) => host.configure({ all: await entry(host) }));

    test("every kind of result reaches the model", async ({ host, model }) => {
      const cases = [
        [call("find_tools", { query: "sum" }), "done", "use_tool all__get-sum"],
        [use("all__echo", { message: "héllo 世界" }), "done", "Echo: héllo 世界"],
        [use("all__get-tiny-image"), "done", "MCP logo", 1],
        [use("all__get-structured-content", { location: "Chicago" }), "done", /^\{"temperature":[^\n]*\}$/],
        [use("all__get-resource-reference", { resourceId: -1 }), "failed", "Invalid resourceId"],
        [use("all__list_resources"), "done", DOCUMENT],
        [use("all__read_resource", { uri: DOCUMENT }), "done", "# Everything Server"],
        [use("all__read_resource", { uri: "demo://nothing" }), "failed", "not found"],
      ] as const;
      const { calls } = await host.turn(cases.map(([step]) => step));
      const expected = cases.map(([, outcome, text, images = 0]) => ({ outcome, output: expect.stringMatching(text), images }));
      expect(calls).toMatchObject(expected);
      expect((await model.requests()).at(-1)).toContain('"media_type":"image/png"');
    });

    test("a form is a card, which is filled in or declined", async ({ host }) => {
      const ask = use("all__trigger-elicitation-request");
      const { cards, calls } = await host.turn([ask, ask], 'y\n{"name": "Ada", "integer": 7}\ny\nn\n');
      expect(cards).toEqual(["approval", "form", "approval", "form"]);
      for (const part of ['"name": "Ada"', '"integer": 7', "dark and stormy"]) expect(calls[0].output).toContain(part);
      expect(calls[1].output).toContain('"action": "decline"');
    });

    test("progress shows, Stop ends the call, and the next one works", async ({ host, model }) => {
      const app = await host.serve();
      const { id, live, next } = await app.task(use(`all__${LONG}`, { duration: 100, steps: 1000 }));
      await until(() => live.output).toMatch(/\d%/);
      await app.api("stop_task", { id });
      expect(await next({ type: "call_finished" })).toMatchObject({ outcome: "stopped" });
      await next({ type: "turn_ended" });
      await model.script(use("all__echo", { message: "again" }), say("Echoed."));
      await app.api("send_message", { id, text: "Echo" });
      await next({ type: "reply", text: "Echoed." });
      expect(await model.lastTold()).toContain("Echo: again");
    });
  });
}

for (const [transport, address] of Object.entries({ "Streamable HTTP": http, SSE: sse })) {
  test(`an address with no type turns out to be ${transport}`, async ({ host }) => {
    host.configure({ all: { url: await address(host) } });
    expect(await host.call("all", "get-sum", { a: 2, b: 3 })).toMatchObject({ status: 0, out: "The sum of 2 and 3 is 5.\n" });
  });
}

for (const [type, mode, path] of [["http", "streamableHttp", "mcp"], ["sse", "sse", "sse"]]) {
  test(`a server over ${type} is found again after it restarts`, async ({ host, model }) => {
    const { child, port, origin } = await host.everything(mode);
    host.configure({ all: { type, url: `${origin}/${path}` } });
    const app = await host.serve();
    const { id, next } = await app.task(use("all__echo", { message: "before" }), say("Echoed."));
    await next({ type: "turn_ended" });
    await kill(child);
    await host.everything(mode, port);
    // The first call may be what finds out that the session is gone.
    await model.script(use("all__echo", { message: "first" }), say("Tried."));
    await app.api("send_message", { id, text: "Try" });
    await next({ type: "reply", text: "Tried." });
    await until(async () => (await app.connectors()).all.state).toBe("ready");
    const again = await app.task(use("all__echo", { message: "after" }), say("Echoed."));
    await again.next({ type: "turn_ended" });
    expect(await model.lastTold()).toContain("Echo: after");
  });
}

test("the command line imports, lists and calls", async ({ host }) => {
  host.configure({ all: stdio }, "Work/theirs.json");
  expect(await host.cli("mcp", "import", "theirs.json")).toMatchObject({ status: 0 });
  expect(JSON.parse((await host.cli("mcp", "list", "--json")).out)).toMatchObject([{ name: "all", state: "idle" }]);
  expect(JSON.parse((await host.cli("mcp", "tools", "all")).out)).toContainEqual(expect.objectContaining({ name: "echo" }));
  expect((await host.call("all", "get-tiny-image")).out).toContain("data:image/png;base64,");
  expect(await host.call("all", LONG, { duration: 0.4, steps: 4 })).toMatchObject({ status: 0, err: expect.stringContaining("25%") });
  expect(await host.call("all", "get-sum", { a: "two" })).toMatchObject({ status: 1, out: expect.stringContaining("Invalid") });
});

test("a file that server-filesystem changes is on the receipt, and is undone", async ({ host }) => {
  host.configure({ files: node(published("server-filesystem"), host.folder) });
  host.put("Work/old.txt", "before");
  const write = (name: string) => use("files__write_file", { path: join(host.folder, name), content: "after" });
  const files = () => [host.read("Work/old.txt"), host.read("Work/new.txt")];
  const { err } = await host.turn([write("old.txt"), write("new.txt")]);
  expect(files()).toEqual(["after", "after"]);
  for (const name of ["old.txt", "new.txt"]) expect(err.slice(err.indexOf("deskhand undo"))).toContain(name);
  expect(await host.cli("undo")).toMatchObject({ status: 0 });
  expect(files()).toEqual(["before", undefined]);
});

test("mcp-server-time is spoken to in the 2026-07-28 era", async ({ host }) => {
  const [program, wire] = [installed(".venv/bin/mcp-server-time"), join(host.home, "wire")];
  host.configure({ time: { command: "sh", args: ["-c", 'tee "$0" | "$1" --local-timezone UTC', wire, program] } });
  const convert = (zone: string) => use("time__convert_time", { source_timezone: "UTC", time: "12:00", target_timezone: zone });
  expect((await host.turn([convert("Asia/Tokyo"), convert("Nowhere/Land")])).calls).toMatchObject([
    { outcome: "done", output: expect.stringContaining("T21:00:00+09:00") },
    { outcome: "failed", output: expect.stringContaining("Nowhere/Land") },
  ]);
  expect(host.read("wire")).toContain('"server/discover"');
  expect(host.read("wire")).not.toContain('"initialize"');
});
