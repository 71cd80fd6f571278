import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/desk";
import { call, shell, write } from "../support/model";

const logo = (name: string) => readFileSync(join(import.meta.dirname, "../../frontend/public", name));

test("it shows a highlighted diff, images before and after, and sizes", async ({ desk }) => {
  await desk.ready({ "a.js": "let a = 1;\n", "logo.png": logo("logo-192.png"), "big.png": logo("logo-512.png"), "data.bin": Buffer.alloc(10) });
  await desk.needsSandbox();
  await desk.chooseMode("Auto");
  await desk.turn("Update", shell("echo 'let a = 2;' > a.js; cp big.png logo.png; head -c 30 /dev/zero > data.bin"));
  await desk.button("Review").click();
  const changes = desk.panel.getByRole("region", { name: "Changes" });
  for (const name of ["a.js", "logo.png", "data.bin"]) await changes.getByText(name).click();

  await expect(changes.locator("del")).toHaveText("let a = 1;");
  await expect(changes.locator("ins")).toHaveText("let a = 2;");
  const colours = await changes.locator("ins span").evaluateAll((runs) => runs.map((run) => getComputedStyle(run).color));
  expect(new Set(colours).size).toBeGreaterThan(1);
  await expect(changes.getByRole("img", { name: "Before" })).toHaveJSProperty("naturalWidth", 192);
  await expect(changes.getByRole("img", { name: "After" })).toHaveJSProperty("naturalWidth", 512);
  await expect(changes).toContainText("Before: 10 bytes · After: 30 bytes");
});

test("it shows a turn or the whole task, and undoes one file", async ({ desk }) => {
  await desk.ready({ "notes.txt": "one" });
  await desk.chooseMode("Accept edits");
  await desk.turn("First", write("a.txt", "a"), write("b.txt", "b"));
  await desk.turn("Second", call("fs_edit", { path: "notes.txt", old: "one", new: "two" }));
  const rows = desk.panel.locator(".change");
  await desk.receipt.nth(1).getByRole("button", { name: "Review" }).click();
  await expect(rows).toHaveText([/notes\.txt\s*changed/]);
  await desk.panel.getByLabel("Which changes").selectOption("The whole task");
  await expect(rows).toHaveCount(3);

  await rows.getByText("notes.txt").click();
  await desk.button("Undo a.txt").click();
  await desk.confirm("Undo");
  await expect(rows.filter({ hasText: "undone" })).toHaveText([/a\.txt/]);
  await expect(rows.locator("ins"), "the diff that was open").toHaveText("two");
  expect(desk.files()).toEqual({ "b.txt": "b", "notes.txt": "two" });
  await desk.button("Redo the undo that included a.txt").click();
  await desk.confirm("Redo");
  expect(desk.files()).toEqual({ "a.txt": "a", "b.txt": "b", "notes.txt": "two" });
});
