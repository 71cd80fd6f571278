import { expect, test } from "../support/desk";
import { call, KEY, move, plan, progress, say, together } from "../support/model";

const IMAGES = ["IMG_2207.JPG", "beach day.jpg", "Screenshot (3).png", "写真.png"];
const DOCUMENTS = ["Résumé final.docx", "invoice.pdf", "notes.txt"];
const OTHERS = ["setup.zip", ".hidden", "Old/kept.pdf"];
/** Each file holds its own name, so that a mix-up shows. */
const within = (folder: string, names: string[]) => Object.fromEntries(names.map((name) => [folder + name, name]));

test("a newcomer tidies a folder, and the card outlives a crash", async ({ desk, model, page }) => {
  const messy = within("", [...IMAGES, ...DOCUMENTS, ...OTHERS]);
  const edited = ["Move photos and screenshots to Images", "Move documents to Documents", "Say what is left"];
  desk.put(messy);
  await model.script(
    call("fs_list"),
    plan("Move documents to Documents", "Delete the rest", "Move images to Images"),
    together(progress(0, ...edited), move({ "*.{jpg,png}": "Images/", "*.{pdf,docx,txt}": "Documents/" })),
    progress(3, ...edited),
    say("Only setup.zip is left."),
  );

  await test.step("set up a model", async () => {
    await desk.open();
    await page.getByLabel("API key").fill(KEY);
    await page.getByText("Use another address").click();
    await page.getByRole("textbox", { name: "Address" }).fill(model.url);
    await desk.button("Test").click();
    await expect(page.getByText("Connected. It offers 2 models.")).toBeVisible();
    await page.getByRole("combobox", { name: "Model" }).selectOption("scripted-large");
    await desk.button("Use this model").click();
  });

  await test.step("connect the folder and ask", async () => {
    await page.getByRole("main").getByRole("link", { name: "Connect a folder" }).click();
    await desk.button("Downloads").click();
    await desk.button("Choose Downloads").click();
    await desk.button("Create workspace").click();
    await expect(page.getByText("It holds 8 files and 1 folder.")).toBeVisible();
    await desk.send("move images to Images and documents to Documents");
  });

  await test.step("edit and confirm the plan", async () => {
    await desk.button("Delete step 2").click();
    await desk.button("Move step 2 up").click();
    await page.getByRole("textbox", { name: "Step 1" }).fill(edited[0]);
    await desk.button("Add a step").click();
    await page.getByRole("textbox", { name: "Step 3" }).fill(edited[2]);
    await desk.button("Confirm plan").click();
    await expect(desk.heading("Move 7 files?")).toBeVisible();
    expect(await model.lastTold()).toContain(`1. ${edited[0]}\\n2. ${edited[1]}\\n3. ${edited[2]}`);
  });

  await test.step("crash while the card waits", async () => {
    await desk.kill();
    await expect(page.getByText("Deskhand is not running.")).toBeVisible();
    await desk.start();
    await expect(page.getByText("Deskhand is not running.")).toBeHidden();
    await page.reload();
    await expect(desk.card).toContainText("2 new folders");
    expect(desk.files()).toEqual(messy);
  });

  await desk.button("Allow 7 moves").click();
  await desk.finished("Only setup.zip is left.");
  await expect(desk.transcript).toContainText("Moved 7 files");
  await expect(desk.panel).toContainText("3 of 3");
  expect(desk.files()).toEqual({ ...within("Images/", IMAGES), ...within("Documents/", DOCUMENTS), ...within("", OTHERS) });
  expect((await model.report()).requests).toMatchObject(Array(5).fill({ model: "scripted-large" }));
});
