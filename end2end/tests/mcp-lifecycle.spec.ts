// Servers that change, crash, hang or will not end.
import { expect, isRunning, RUN, test, until, use } from "../support/mcp/host";
import { say } from "../support/model";
import { kill } from "../support/process";

test("a tool that is added later can be used", async ({ host, model }) => {
  host.configure({ small: host.small() });
  const app = await host.serve();
  const { id, next } = await app.task(use("small__sprout"), use("small__grow"), say("Grown."));
  expect(await next({ type: "call_finished" })).toMatchObject({ outcome: "failed" });
  await next({ type: "turn_ended" });
  await until(async () => (await app.connectors()).small.tools.flat()).toContain("sprout");
  await model.script(use("small__sprout"), say("Used."));
  await app.api("send_message", { id, text: "Use it" });
  await next({ type: "reply", text: "Used." });
  expect(await model.lastTold()).toContain("sprouted");
});

test("a server that crashes in a call is restarted, and the call is not repeated", async ({ host }) => {
  host.configure({ small: host.small() });
  const { calls } = await host.turn([use("small__crash"), use("small__hello")]);
  expect(calls).toMatchObject([{ outcome: "failed" }, { outcome: "done", output: "hello from small" }]);
  expect(host.notes("call")).toEqual(["crash", "hello"]);
  expect(host.notes("started")).toHaveLength(2);
});

test("a silent server delays no message, and no other server", async ({ host }) => {
  host.configure({ mute: host.small({}, "silent"), small: host.small() });
  const app = await host.serve();
  const { next } = await app.task(use("small__hello"), say("Greeted."));
  await next({ type: "reply", text: "Greeted." });
  expect(await app.connectors()).toMatchObject({ mute: { state: "starting" }, small: { state: "ready" } });
});

test("Stop tells the server to cancel", async ({ host }) => {
  host.configure({ small: host.small() });
  const app = await host.serve();
  const { id } = await app.task(use("small__hang"));
  await until(() => host.notes("call")).toEqual(["hang"]);
  await app.api("stop_task", { id });
  await until(() => host.notes("cancelled")).toHaveLength(1);
});

test("a call that gets no answer in its time is cancelled", async ({ host }) => {
  host.configure({ small: { ...host.small(), timeout: 1 } });
  const { calls } = await host.turn([use("small__hang")]);
  expect(calls).toMatchObject([{ outcome: "failed", output: expect.stringContaining("no answer") }]);
});

test("a call whose form waited while Deskhand was killed is closed, and not repeated", async ({ host, model }) => {
  host.configure({ small: host.small() });
  const before = await host.serve();
  const { id, next } = await before.task(use("small__ask"), say("Noted."));
  const card = await next({ type: "card_raised" });
  expect(card.card).toMatchObject({ kind: "form" });
  await kill(before.child);

  const after = await host.serve();
  await after.api("answer_card", { id, card: card.seq, answer: { kind: "fill", entries: { name: "Ada" } } });
  const tab = await after.follow(id);
  expect(await tab.next({ type: "call_finished" })).toMatchObject({ outcome: "interrupted" });
  await tab.next({ type: "turn_ended" });
  expect(await model.lastTold()).toContain("unknown");
  expect(host.notes("call")).toEqual(["ask"]);
});

const commands = { "the app": ["--port", "0", "--no-open"], run: RUN, "mcp call": ["mcp", "call", "small", "hang"] };
for (const [name, args] of Object.entries(commands)) {
  test(`neither a server nor its child outlives kill -9 of ${name}`, async ({ host, model }) => {
    host.configure({ small: host.small({}, "stubborn") });
    await model.script(use("small__hang"));
    const { child } = host.launch(args, "y\n");
    await until(() => host.notes("started")).toHaveLength(1);
    const running = () => [...host.notes("started"), ...host.notes("child")].map(isRunning);
    expect(running()).toEqual([true, true]);
    await kill(child);
    await until(running).toEqual([false, false]);
  });
}

test("changes to the configuration apply while serving", async ({ host }) => {
  const app = await host.serve();
  const running = () => host.notes("started").map(isRunning);
  const state = async () => (await app.connectors()).small?.state;
  host.configure({ bad: { args: [] }, small: host.small({ WHO: "${WHO}" }) });
  await until(state).toEqual({ needs_secrets: ["WHO"] });
  host.put(".deskhand/mcp/.env", "WHO=first");
  await until(running).toEqual([true]);
  host.configure({ small: host.small({ WHO: "second" }) }, ".deskhand/mcp/mcp_settings.d/later.json");
  await until(running).toEqual([false, true]);
  await until(state).toBe("ready");
  host.configure({});
  host.configure({}, ".deskhand/mcp/mcp_settings.d/later.json");
  await until(running).toEqual([false, false]);
});
