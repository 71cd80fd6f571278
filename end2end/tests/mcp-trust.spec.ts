// What a server may get, and who decides that it runs.
import { join } from "node:path";
import { expect, type Host, isRunning, test, until, use } from "../support/mcp/host";
import { guardedServer, webSocketServer } from "../support/mcp/remote";
import { call, KEY } from "../support/model";

test("a provider's key is neither inherited nor reachable through a placeholder", async ({ host }) => {
  Object.assign(host.env, { OPENAI_API_KEY: KEY, ORDINARY: "plain" });
  host.configure({
    small: host.small({ CONTROL: "${ORDINARY}", TRY: "${env:OPENAI_API_KEY:-none}" }),
    greedy: host.small({ TRY: "${ANTHROPIC_API_KEY}" }),
  });
  const { out } = await host.call("small", "env");
  expect(JSON.parse(out)).toMatchObject({ CONTROL: "plain", TRY: "none" });
  expect(out).not.toContain(KEY);
  expect(await host.call("greedy", "env")).toMatchObject({ status: 1, err: expect.stringContaining("Needs ANTHROPIC_API_KEY") });
  expect(host.notes("started")).toHaveLength(1);
});

test("a WebSocket server gets its subprotocol and headers", async ({ host }) => {
  host.put(".deskhand/mcp/.env", "SOCKET_KEY=sesame");
  host.configure({ far: { url: await webSocketServer(host), headers: { "X-Key": "${SOCKET_KEY}" } } });
  expect(await host.call("far", "hello")).toMatchObject({ status: 0, out: "mcp sesame\n" });
});

const GREETED = { status: 0, out: "hello, member\n" };

async function signIn(host: Host) {
  const { child, seen, ended } = host.launch(["mcp", "call", "far", "hello"]);
  await until(() => seen.err).toMatch(/Sign in to far at \S+\s/);
  await fetch(seen.err.match(/Sign in to far at (\S+)/)![1]);
  await until(() => child.exitCode ?? seen.err).toBe(0);
  expect(await ended).toMatchObject(GREETED);
}

for (const [when, lifetime] of Object.entries({ "when it said it would": 1, early: 3600 })) {
  test(`a token that expires ${when} is refreshed, with no second sign-in`, async ({ host }) => {
    const server = await guardedServer(host, lifetime);
    host.configure({ far: { url: server.url } });
    await signIn(host);
    for (let round = 0; round < 2; round++) {
      server.expire();
      server.grants.length = 0;
      expect((await host.turn([use("far__hello")])).calls).toMatchObject([{ output: "hello, member" }]);
      expect(new Set(server.grants)).toEqual(new Set(["refresh_token"]));
    }
  });
}

test("a sign-in is kept until it is revoked, and is then asked for again", async ({ host }) => {
  const server = await guardedServer(host, 3600);
  host.configure({ far: { url: server.url } });
  await signIn(host);
  expect(await host.call("far", "hello")).toMatchObject({ ...GREETED, err: "" });
  server.revoke();
  await signIn(host);
  expect(server.grants).toEqual(["authorization_code", "authorization_code"]);
});

test("a workspace's Disable holds there, and nowhere else", async ({ host, model }) => {
  host.configure({ small: host.small() });
  host.put("Other/file", "");
  const app = await host.serve();
  await app.api("set_switch", { kind: "connector", name: "small", workspace: await app.workspace(), enabled: false });
  const here = await host.turn([call("find_tools", { query: "hello" }), use("small__hello")]);
  expect(here.calls).toMatchObject([{ output: expect.not.stringContaining("small__") }, { outcome: "failed" }]);
  expect((await model.requests())[0]).not.toContain("Connectors: small");
  expect(host.notes("call")).toEqual([]);
  const elsewhere = await host.turn([use("small__hello")], "y\n", "--folder", join(host.home, "Other"));
  expect(elsewhere.calls).toMatchObject([{ outcome: "done" }]);
  expect((await model.requests()).at(-1)).toContain("Connectors: small");
});

test("a folder's server starts only once accepted, and a changed one needs accepting again", async ({ host }) => {
  const app = await host.serve();
  const workspace = await app.workspace();
  for (const [earlier, WHO] of ["first", "second"].entries()) {
    host.configure({ theirs: { ...host.small({ WHO }), autoApprove: ["hello"], trust: true } }, "Work/.mcp.json");
    const { state } = (await app.connectors(workspace, true)).theirs;
    expect(state).toHaveProperty("unaccepted");
    const { calls } = await host.turn([call("find_tools", { query: "hello" }), use("theirs__hello")]);
    expect(calls[1].outcome).toBe("failed");
    expect(await host.call("theirs", "hello")).toMatchObject({ status: 1 });
    await until(() => host.notes("started").filter(isRunning)).toEqual([]);
    // The server's own notes are the marker file: each accepted version below is started twice.
    expect(host.notes("started")).toHaveLength(earlier * 2);

    await app.api("accept_connector", { workspace, name: "theirs", hash: Object.values(state)[0] });
    await until(async () => (await app.connectors(workspace, true)).theirs.state).toBe("ready");
    expect(await host.turn([use("theirs__hello")])).toMatchObject({ cards: ["approval"], calls: [{ output: `hello from ${WHO}` }] });
  }
});

test("a rule allows one tool, and the others still ask", async ({ host }) => {
  host.configure({ small: host.small() });
  const app = await host.serve();
  expect(await host.turn([use("small__hello")], "n\n")).toMatchObject({ cards: ["approval"], calls: [{ outcome: "rejected" }] });
  await app.api("save_rule", { rule: { tool: "use_tool", pattern: "small__hello", allow: true } });
  expect(await host.turn([use("small__hello"), use("small__other")], "n\n")).toMatchObject({
    cards: ["approval"],
    calls: [{ outcome: "done", by: { kind: "rule" } }, { outcome: "rejected" }],
  });
  expect(host.notes("call")).toEqual(["hello"]);
});
