// What history costs on a release build, beside git and cp on the same tree. Linux only.
import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, test } from "@playwright/test";
import { KEY, Model, move, say, shell, type Step, write } from "../support/model";
import { binary, kill } from "../support/process";

const TRIALS = 3;
const STEPS = 15;

let top: string;
let model: Model;
test.beforeEach(async () => {
  top = mkdtempSync(join(tmpdir(), "deskhand-bench-"));
  model = await Model.start();
});
test.afterEach(async () => {
  await kill(model.child);
  rmSync(top, { recursive: true });
});

const median = (values: number[]) => [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];
const times = <T>(count: number, make: (position: number) => T) => Array.from({ length: count }, (_, at) => make(at));

function timed(program: string, ...args: string[]) {
  const start = performance.now();
  execFileSync(program, args);
  return performance.now() - start;
}

/** A hundred files to a folder, of 1 to 8 KB each, which compress to about a half. */
function tree(name: string, files: number) {
  const folder = join(top, name);
  mkdirSync(folder);
  for (let file = 0; file < files; file++) {
    const inner = join(folder, `d${Math.floor(file / 10_000)}`, `d${Math.floor(file / 100)}`);
    if (file % 100 === 0) mkdirSync(inner, { recursive: true });
    writeFileSync(join(inner, `file-${file}.txt`), randomBytes(500 * (1 + (file % 8))).toString("hex"));
  }
  execFileSync("sync");
  return folder;
}

/** One turn in Auto. Gives how long each call took, the time until the first had ended, and the peak of memory. */
async function run(home: string, folder: string, steps: Step[]) {
  await model.script(...steps, say("Done."));
  const env = { PATH: process.env.PATH, HOME: join(top, home), ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: model.url };
  const start = performance.now();
  const child = spawn(binary("deskhand", "release"), ["run", "--json", "--mode=auto", `--folder=${folder}`, "Go."], {
    env,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const result = { calls: [] as number[], first: 0, mebibytes: 0 };
  const sample = setInterval(() => {
    const status = child.exitCode === null ? readFileSync(`/proc/${child.pid}/status`, "utf8") : "";
    result.mebibytes = Math.max(result.mebibytes, Number(status.match(/VmHWM:\s*(\d+)/)?.[1] ?? 0) / 1024);
  }, 20);
  for await (const line of createInterface(child.stdout)) {
    const event = JSON.parse(line);
    if (event.type !== "call_finished") continue;
    expect(event.outcome).toBe("done");
    result.first ||= performance.now() - start;
    result.calls.push(event.ms);
  }
  clearInterval(sample);
  expect(result.calls).toHaveLength(steps.length);
  return result;
}

for (const files of [10_000, 100_000]) {
  test(`${files} files`, async () => {
    const [empty, folder] = [tree("empty", 0), tree("folder", files)];
    const [copies, saves, peaks] = [[], [], []] as number[][];
    for (let trial = 0; trial < TRIALS; trial++) {
      copies.push(timed("cp", "-r", folder, join(top, `copy-${trial}`)) + timed("sync"));
      const { first, mebibytes } = await run(`home-${trial}`, folder, [shell("true")]);
      saves.push(first);
      peaks.push(mebibytes);
      execFileSync("sync");
    }
    // A command is checked before and after. What it costs in an empty folder is the sandbox and the log.
    const commands = times(STEPS, (at) => shell(`true ${at}`));
    const [idle, full] = [await run("home-empty", empty, commands), await run("home-0", folder, commands)];
    const writes = times(STEPS, (at) => write(`note-${at}.txt`, "A note."));
    const [few, many] = [await run("home-empty", empty, writes), await run("home-0", folder, writes)];
    const changing = await run("home-0", folder, [shell("echo more >> note-0.txt")]);

    const git = (...args: string[]) => timed("git", "-C", folder, "-c", "user.name=A", "-c", "user.email=a@b", ...args);
    [["init", "-q"], ["add", "."], ["-c", "gc.auto=0", "commit", "-qm", "All"], ["status"]].forEach((args) => git(...args));
    console.table({
      "check of an unchanged folder (ms)": (median(full.calls) - median(idle.calls)) / 2,
      "git status (ms)": Math.round(median(times(STEPS, () => git("status", "--porcelain")))),
      "first save, from the start of the process (ms)": Math.round(median(saves)),
      "cp -r and sync (ms)": Math.round(median(copies)),
      "fs_write here (ms)": median(many.calls),
      "fs_write in an empty folder (ms)": median(few.calls),
      "peak memory (MiB)": Math.round(Math.max(...peaks, full.mebibytes, many.mebibytes, changing.mebibytes)),
    });
  });
}

test("moving a 5 GB file", async () => {
  const folder = tree("folder", 0);
  writeFileSync(join(folder, "a.mov"), "");
  truncateSync(join(folder, "a.mov"), 5e9);
  const { calls } = await run("home", folder, [move({ "a.mov": "b.mov" }), shell("mv b.mov c.mov")]);
  const history = join(top, "home/.deskhand/history");
  const kept = readdirSync(history, { recursive: true, encoding: "utf8" }).map((name) => statSync(join(history, name)));
  const bytes = kept.filter((entry) => entry.isFile()).reduce((sum, entry) => sum + entry.size, 0);
  console.table({ "fs_move (ms)": calls[0], "mv (ms)": calls[1], "all of history (bytes)": bytes });
});
