// The Windows build under Wine, with the test's home folder as drive D. scripts/windows sets the variables.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, type Desk } from "./desk";
import { KEY } from "./model";

const { DESKHAND_EXE, WINE = "wine", WINEPREFIX, WINEPATH } = process.env;

export const FOLDER = String.raw`D:\Downloads`;
/** Wine's own PowerShell does nothing, so commands need the real one. */
export const hasPowerShell = !!WINEPATH;

export class Wine {
  constructor(private readonly desk: Desk) {
    const drive = join(WINEPREFIX!, "dosdevices/d:");
    rmSync(drive, { force: true });
    symlinkSync(desk.home, drive);
    const quiet = { WINEDEBUG: "-all", POWERSHELL_TELEMETRY_OPTOUT: "1", XDG_RUNTIME_DIR: desk.home };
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
    const holder = spawn(WINE, ["cmd", "/c", `(echo held 1>&2 & pause >nul) >> ${name}`], { env: this.desk.env, cwd: this.desk.folder });
    await once(holder.stderr, "data");
    return async () => {
      holder.stdin.end("\r\n");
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
