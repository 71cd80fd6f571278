// What nearly every run of Deskhand does. `scripts/hot-code` plays it under Callgrind, to learn which code that takes.
import { once } from "node:events";
import { App, MODEL } from "../../support/app";
import { expect, test, until } from "../../support/mcp/host";
import { call, say, shell, write } from "../../support/model";

test.setTimeout(120_000);

// Valgrind may lack a system call that saving a file needs. In any other mode a card would then ask.
const mode = "bypass";

const job = (name: string) => [
  call("fs_list", { path: "." }),
  write(name, "Tea\n"),
  call("fs_read", { path: name }),
  call("fs_search", { pattern: "Tea" }),
  shell(`wc -l ${name}`),
  say("Done."),
];

test("a job in a terminal, in a new home folder and a used one", async ({ host }) => {
  for (const name of ["a.txt", "b.txt"]) {
    await host.model.script(...job(name));
    const { status, err } = await host.cli("run", "--mode", mode, "--provider", "anthropic", "--model", "scripted", "Go");
    expect([status, host.read(`Work/${name}`)], err).toEqual([0, "Tea\n"]);
  }
});

test("the app, with one job", async ({ host }) => {
  const { child, seen } = host.launch(["--port", "0", "--no-open"]);
  await until(() => seen.out).toMatch(/#token=\S+\s/);
  const app = new App(host.env, []);
  await app.signIn(seen.out);
  for (const path of ["/", "/deskhand.css"]) expect(await (await fetch(app.origin + path, { headers: { "accept-encoding": "br" } })).text()).not.toBe("");
  const [tab, workspace] = [await app.tab(), await app.api("create_workspace", { name: "", folders: [host.folder] })];
  await host.model.script(...job("a.txt"));
  const id = await app.api("start_task", { workspace, mode, model: MODEL, text: "Go" });
  expect(await tab.follow(id).ended()).toEqual({ kind: "done" });
  // Callgrind writes nothing for a program that is killed.
  child.kill("SIGINT");
  await once(child, "exit");
});
