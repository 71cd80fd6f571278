// What a start, a write and a command cost on this computer before Deskhand does anything of its own. Linux only.
import { execFileSync } from "node:child_process";
import { closeSync, fsyncSync, openSync, renameSync, writeSync } from "node:fs";
import { loadavg } from "node:os";
import { join } from "node:path";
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

/** The log must know of a write before it happens, and the file and its name must last before it is reported. */
function syncing(folder: string) {
  const [log, names] = [openSync(join(folder, "log"), "a"), openSync(folder, "r")];
  const once = (_: unknown, at: number) => {
    const began = performance.now();
    writeSync(log, Buffer.alloc(4096));
    fsyncSync(log);
    const file = openSync(join(folder, "unfinished"), "wx");
    writeSync(file, `Note ${at}`);
    fsyncSync(file);
    closeSync(file);
    renameSync(join(folder, "unfinished"), join(folder, `${at}.txt`));
    fsyncSync(names);
    return performance.now() - began;
  };
  return median(Array.from({ length: TRIALS }, once));
}

test("floors", async ({ host }) => {
  const system = ["/usr", "/bin", "/lib", "/lib64", "/etc"].flatMap((folder) => ["--ro-bind-try", folder, folder]);
  const fresh = ["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp", "--bind", host.folder, host.folder];
  console.table({
    "deskhand --version (ms)": running(binary("deskhand", "release"), "--version"),
    "three syncs (ms)": syncing(host.folder),
    "bash under bubblewrap (ms)": running("bwrap", "--unshare-all", "--new-session", ...system, ...fresh, "bash", "-c", "true"),
  });
  console.log(`Load over the last minute: ${loadavg()[0].toFixed(1)}`);
});
