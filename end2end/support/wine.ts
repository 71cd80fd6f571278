// The Windows build under Wine, with the test's home folder as drive D. scripts/windows sets the variables.
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, type Desk } from "./desk";
import { KEY } from "./model";

const { DESKHAND_EXE, WINE = "wine", WINEPREFIX, WINEPATH } = process.env;

export const FOLDER = String.raw`D:\Downloads`;
/** Wine's own PowerShell does nothing, so commands need the real one. */
export const hasPowerShell = !!WINEPATH;

const HOLDER = `#include <windows.h>
#include <stdio.h>
int main(int count, char **words) {
  if (CreateFileA(words[1], GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ, 0, OPEN_EXISTING, 0, 0) == INVALID_HANDLE_VALUE) return 1;
  puts("held"), fflush(stdout), getchar();
}`;

export class Wine {
  constructor(private readonly desk: Desk) {
    const drive = join(WINEPREFIX!, "dosdevices/d:");
    rmSync(drive, { force: true });
    symlinkSync(desk.home, drive);
    const quiet = { LANG: "C.UTF-8", WINEDEBUG: "-all", POWERSHELL_TELEMETRY_OPTOUT: "1", XDG_RUNTIME_DIR: desk.home };
    Object.assign(desk.env, { WINE, WINEPREFIX, WINEPATH, DESKHAND_EXE, DESKHAND_HOME: String.raw`D:\.deskhand`, ...quiet });
    desk.program = join(desk.home, ".start");
    writeFileSync(desk.program, '#!/bin/sh\nexec "$WINE" "$DESKHAND_EXE" "$@"\n', { mode: 0o755 });
  }

  /** Runs the command line in the folder, with these answers to its cards. */
  deskhand(args: string[], input = "") {
    const env = { ...this.desk.env, ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: this.desk.model.url };
    return new Promise<{ code: number | null; said: string }>((done) => {
      const child = execFile(this.desk.program!, [...args, "--folder", FOLDER], { env }, (_, out, errors) => done({ code: child.exitCode, said: out + errors }));
      child.stdin!.end(input);
    });
  }

  /** Holds a file open as Word does, so that others may only read it. It gives the way to let go. */
  async lock(name: string) {
    const program = join(this.desk.home, "holder.exe");
    execFileSync("x86_64-w64-mingw32-gcc", ["-x", "c", "-o", program, "-"], { input: HOLDER });
    const holder = spawn(WINE, [program, `${FOLDER}\\${name}`], { env: this.desk.env });
    await once(holder.stdout, "data");
    return async () => {
      holder.stdin.end();
      await once(holder, "exit");
    };
  }
}

export const test = base.extend<{ wine: Wine }>({
  wine: async ({ desk }, use) => {
    base.skip(!DESKHAND_EXE, "needs the Windows build and Wine: run scripts/windows");
    base.setTimeout(300_000);
    await use(new Wine(desk));
  },
});
