// What a start, a step and a command cost on this computer before Deskhand does anything of its own. Linux only.
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { loadavg } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { expect, test } from "../support/mcp/host";
import { binary } from "../support/process";

const TRIALS = 101;
const median = (times: number[]) => Number(times.sort((a, b) => a - b)[times.length >> 1].toFixed(1));

/** In milliseconds. Bash does the timing, since Node takes longer to start a program than these run. */
function running(...words: string[]) {
  const loop = `for _ in {1..${TRIALS}}; do a=$EPOCHREALTIME; "$@" >/dev/null || exit; echo $a $EPOCHREALTIME; done`;
  const lines = execFileSync("bash", ["--norc", "-c", loop, "bash", ...words], { encoding: "utf8", env: { PATH: process.env.PATH } }).trim().split("\n");
  expect(lines).toHaveLength(TRIALS);
  return median(lines.map((line) => line.split(" ").map(Number)).map(([from, to]) => (to - from) * 1000));
}

/** From the end of one response to the arrival of the next request, as bare.py plays a step. */
async function stepping(folder: string, kind: "read" | "write" | "command", ...words: string[]) {
  const gaps: number[] = [];
  let answered = 0;
  const model = createServer(async (request, response) => {
    await buffer(request);
    if (answered) gaps.push(performance.now() - answered);
    // A model takes a while, in which the client's processor goes idle.
    await sleep(5);
    response.end("A call");
    answered = performance.now();
  });
  await once(model.listen(0, "127.0.0.1"), "listening");
  const port = (model.address() as AddressInfo).port;
  await promisify(execFile)("python3", [join(import.meta.dirname, "bare.py"), String(port), folder, String(TRIALS), kind, ...words], { env: { PATH: process.env.PATH } });
  model.close();
  expect(gaps).toHaveLength(TRIALS);
  return median(gaps);
}

test("floors", async ({ host }) => {
  const system = ["/usr", "/bin", "/lib", "/lib64", "/etc"].flatMap((folder) => ["--ro-bind-try", folder, folder]);
  const fresh = ["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp", "--bind", host.folder, host.folder];
  console.table({
    "deskhand --version (ms)": running(binary("deskhand", "release"), "--version"),
    "a bare read step (ms)": await stepping(host.folder, "read"),
    "a bare write step (ms)": await stepping(host.folder, "write"),
    "a bare command step (ms)": await stepping(host.folder, "command", "bwrap", "--unshare-all", "--new-session", ...system, ...fresh, "bash", "--norc", "-c", "true"),
  });
  console.log(`Load over the last minute: ${loadavg()[0].toFixed(1)}`);
});
