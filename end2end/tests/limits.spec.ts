// Each limit on input, tried just past it under a cap on memory. The answer must name the limit, and the server must
// live on. How long each answer took is an annotation, which `--reporter=json` shows.
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, rmSync, truncateSync, utimesSync } from "node:fs";
import { basename, join } from "node:path";
import { Readable } from "node:stream";
import { WebSocket } from "ws";
import { MODEL } from "../support/app";
import { type Capped, test } from "../support/capped";
import { expect, test as inBrowser } from "../support/desk";
import { node, test as onHost, until } from "../support/mcp/host";
import { eventServer, webSocketServer } from "../support/mcp/remote";
import { call, hold, review, say, shell, type Step, together, useTool } from "../support/model";
import { start } from "../support/process";
import { LOGO, orders } from "../support/samples";

test.skip(process.platform !== "linux", "needs prlimit");

const MB = 1_000_000;

type Limit = [what: string, past: (it: Capped) => Promise<string>, answer: RegExp];

const text = (length: number) => "a".repeat(length);
const times = <T>(count: number, make: (position: number) => T) => Array.from({ length: count }, (_, at) => make(at));
const nested = <T>(depth: number, inner: T, wrap: (inner: T, level: number) => T) => times(depth, (at) => at).reduce(wrap, inner);

/** An archive of empty files, each of which claims to hold `claimed` bytes. It is written as a stream, as many programs do. */
function archive(names: string[], claimed = 0) {
  const script = `import sys, zipfile
with zipfile.ZipFile(sys.stdout.buffer, "w") as zip:
    for name in sys.stdin.read().split():
        zip.writestr(name, "", zipfile.ZIP_DEFLATED)
        zip.getinfo(name).file_size = ${claimed}`;
  return execFileSync("python3", ["-c", script], { input: names.join(" "), maxBuffer: 10 * MB });
}

/** Without a length, so that only counting can tell. */
function* pieces(bytes: number) {
  const piece = Buffer.alloc(MB, "a");
  for (let left = bytes; left > 0; left -= MB) yield piece.subarray(0, left);
}

/** The address of a file of this size. */
function served(it: Capped, bytes: number, headers = {}) {
  it.site.routes["/large"] = (_, response) => void Readable.from(pieces(bytes)).pipe(response.writeHead(200, { "content-type": "text/plain", ...headers }));
  return it.site.at("/large");
}

async function withBrowser(it: Capped) {
  await it.uncapped(() => it.call(navigate(it.site.at())));
  return it;
}

/** Does this once a connector has started. It has one tool, and `methods` is JavaScript for those that it answers its own way. */
async function withConnector(it: Capped, methods: string, work: () => Promise<string>, settings = {}) {
  const server = `require("readline").createInterface(process.stdin).on("line", async (line) => {
    const { id, method, params } = JSON.parse(line);
    const result = await {
      initialize: () => ({ protocolVersion: "2025-11-25", capabilities: { tools: {}, prompts: {}, resources: {} }, serverInfo: { name: "album", version: "1" } }),
      "tools/list": () => ({ tools: [{ name: "show", inputSchema: { type: "object" } }] }),
      ${methods}
    }[method]?.(params);
    if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...(result ? { result } : { error: { code: -32601, message: "" } }) }));
  });`;
  it.host.configure({ album: { ...node(it.put("album.cjs", server)), ...settings } });
  await it.uncapped(() => it.call(call("find_tools", { query: "album show" })));
  return work().finally(() => it.host.configure({}));
}

/** What a page that comes to the terminal now is sent, until it has this word. */
async function watch(it: Capped, terminal: number, word: string, keys = "") {
  const socket = new WebSocket(`${it.app.origin.replace("http", "ws")}/api/terminal`);
  await once(socket, "open");
  [{ hello: { token: it.app.token, terminal } }, { keys }].forEach((message) => socket.send(JSON.stringify(message)));
  let shown = "";
  socket.on("message", (bytes) => (shown += bytes));
  while (!shown.includes(word)) await once(socket, "message");
  socket.terminate();
  return shown;
}

/** Plays a turn that cannot come to its end, and gives how it ended. */
async function cutShort(it: Capped, steps: Step[]) {
  await it.start(steps);
  const { kind, problem } = await it.tab.ended();
  return `${problem?.kind ?? kind}, with ${(await it.host.model.report()).unplayed} steps unplayed`;
}

/** The names that the model is sent, when it is asked for better suggestions, and how many it is told there are. */
async function glance(it: Capped): Promise<{ count: number; some_names: string[] }> {
  await it.host.model.script(say("[]"));
  await it.ask("improve_suggestions", { shown: [] });
  const { content } = JSON.parse(await it.host.model.lastTold());
  return JSON.parse(content[0].text);
}

const navigate = (url: string, more = {}) => call("browser__navigate", { url, ...more });
const message = (it: Capped, text: string) => it.ask("start_task", { mode: "auto", model: MODEL, text });
const audit = (it: Capped, path: string) => it.ask("audit_skills", { source: { Named: path } });
const repository = (it: Capped) => execFileSync("git", ["init", "-q", it.folder], { env: it.host.env });
const imagesSent = async (it: Capped) => `${(await it.host.model.lastTold()).match(/"type":"image"/g)?.length} images`;
const SKILL = "---\nname: memo\ndescription: Writes a memo.\n---\n";
const columns = (count: number) => times(count, (at) => ({ name: `Column ${at}`, type: "text", question: "What?" }));
const extract = (it: Capped, column: object, more = {}) =>
  useTool("extract", { name: "All", files: [it.put("a.txt", "Hello")], columns: [{ ...columns(1)[0], ...column }], ...more });
const chart = (kind: string, points: number) =>
  useTool("chart", { path: "a.svg", kind, title: "Sales", data: { rows: [["Day", "Sales"], ...times(points, (at) => [at, 1])] } });
const skill = (at: number, description = "Writes a memo.") => `---\nname: memo-${at}\ndescription: ${description}\n---\nBe brief.`;
const set = (id: string, value: unknown = 1) => ({ id, type: "set", values: { value } });
const loop = (id: string, rounds: number, ...steps: object[]) => ({ id, type: "loop", over: `range(${rounds})`, steps });
const tool = (tool: string, args: object) => ({ id: "use", type: "tool", tool, with: args });

async function preview(it: Capped, content: string) {
  const [{ shape }, lines] = await it.app.api("preview_file", { workspace: it.workspace, path: it.put("a.txt", content), as_text: false });
  const shown: string[] = lines.flat().map((span: { text: string }) => span.text).filter(Boolean);
  return `${shown.join("").length} bytes in ${shown.length} lines, ${shape.Code.is_cut ? "cut" : "whole"}`;
}

function schedule(it: Capped, more: object) {
  const usual = { prompt: "Go", model: MODEL, mode: "plan", when: "0 9 * * *", zone: "UTC", catches_up: true, is_monitor: false };
  const form = { name: "Report", folders: [], schedule: { ...usual, limits: { steps: 50, minutes: 30, cost: 2e6 }, ...more } };
  return it.ask("save_schedule", { form });
}

async function team(it: Capped, departments: number, each: number) {
  times(departments * each, (at) => it.host.put(`.deskhand/agents/member-${at}.md`, "---\nname: Member\n---\nBe brief."));
  const department = (at: number) => ({ name: `Part ${at}`, members: times(each, (one) => ({ agent: `member-${at * each + one}`, reviews: false })) });
  return it.ask("set_staff", { staff: { is_team: true, departments: times(departments, department) } });
}

/** Checks the first of some workflows, each of which calls those that `calls` gives. */
function linked(it: Capped, count: number, calls: (at: number) => number[]) {
  const steps = (at: number) => [set("own"), ...calls(at).map((other) => ({ id: `call_${other}`, type: "workflow", workflow: `${other}.yaml` }))];
  times(count, (at) => it.put(`${at}.yaml`, JSON.stringify({ format: 1, name: `Part ${at}`, steps: steps(at) })));
  return it.cli("workflow", "check", "0.yaml");
}

const LIMITS: Record<string, Limit[]> = {
  messages: [
    ["1 MB", (it) => message(it, text(MB + 1)), /the limit is 1 MB/],
    ["1 MB in a schedule", (it) => schedule(it, { prompt: text(MB + 1) }), /the limit is 1 MB/],
    ["8 MB in a request", (it) => message(it, text(8 * MB)), /limit exceeded/],
    ["8,000 characters in a goal", (it) => message(it, `/goal ${text(8_001)}`), /at most 8,?000 characters/],
    ["50 in the queue", async (it) => {
      await it.start([hold("Busy", ".")]);
      await it.tab.until(() => it.tab.events.length);
      const queue = () => it.ask("send_message", { id: it.task, text: "More" });
      for (let at = 0; at < 50; at++) expect(await queue()).toMatch(/^Accepted/);
      return queue().finally(() => it.app.api("stop_task", { id: it.task }));
    }, /^50 messages are waiting/],
    ["500 MB attached", (it) => it.ask("attach_path", { path: it.sparse("film.mov", 500 * MB + 1) }), /up to 500 MB/],
    ["500 MB uploaded", (it) => it.post("upload?id=film&path=film.mov", Readable.toWeb(Readable.from(pieces(500 * MB + 1))) as ReadableStream), /up to 500 MB/],
    ["5,000 files attached", (it) => it.ask("attach_path", { path: it.crowd("many", 5_001) }), /up to 5,000 files/],
    ["20 images sent", async (it) => {
      const attached = await Promise.all(times(21, (at) => it.app.api("attach_path", { path: it.put(`${at}.png`, LOGO) })));
      await it.start([say("Seen.")], { attached });
      await it.tab.ended();
      return imagesSent(it);
    }, /^20 images/],
    ["12 words in a search", async (it) => {
      const words = times(12, (at) => `word${at}`).join(" ");
      await it.start([say(words)]);
      await it.tab.ended();
      return it.ask("search_tasks", { typed: `${words} nowhere` });
    }, /word0/],
    ["200 characters in a search", async (it) => {
      await it.start([say(text(200))]);
      await it.tab.ended();
      return it.ask("search_tasks", { typed: `${text(200)}b` });
    }, /a{100}/],
    ["30 found by a search", async (it) => {
      await it.start([...times(31, (at) => ({ ...call("fs_list", { glob: `*.${at}` }), text: "Quince" })), say("Done.")]);
      await it.tab.ended();
      return `${(await it.app.api("search_tasks", { typed: "quince" })).length} found`;
    }, /^30 found/],
    ["200,000 names for @", async (it) => {
      const many = it.crowd("many", 200_000);
      it.put("many/deeper/needle.txt");
      const found = `${await it.ask("find_files", { typed: "199999" })} ${await it.ask("find_files", { typed: "needle" })}`;
      // History would go on to save them all, which takes more memory than the cap leaves.
      rmSync(many, { recursive: true });
      return found;
    }, /"many\/199999.txt".* Accepted: \[\]$/],
    ["3,000 names for suggestions", async (it) => (it.crowd(".", 3_001), `${(await glance(it)).count} names`), /^3000 names/],
    ["3 levels for suggestions", async (it) => (it.put("a/b/third.txt"), it.put("a/b/c/fourth.txt"), (await glance(it)).some_names.map((path) => basename(path)).join()), /^third.txt$/],
    ["150 names sent for suggestions", async (it) => (it.crowd(".", 151), `${(await glance(it)).some_names.length} names`), /^(\d\d|1[0-4]\d|150) names/],
  ],
  turns: [
    ["6 more tries", (it) => cutShort(it, times(7, () => ({ error: { status: 429, message: "Slow down", retry_after: 0 } }))), /^rate_limited, with 0 steps/],
    ["the fifth same call", (it) => cutShort(it, times(5, () => call("fs_list"))), /^repeating, with 0 steps/],
  ],
  files: [
    ["100 MB to read", (it) => (it.sparse("log.txt", 100 * MB + 1, text(100_000)), it.call(call("fs_read", { path: "log.txt" }))), /up to 100 MB/],
    ["100 MB to edit", (it) => (it.sparse("log.txt", 100 * MB + 1, "old"), it.call(call("fs_edit", { path: "log.txt", old: "old", new: "new" }))), /up to 100 MB/],
    ["50 in one read", (it) => (it.crowd(".", 51), it.call(call("fs_read", { paths: times(51, (at) => `${at}.txt`) }))), /up to 50 /],
    ["50 kB in one result", (it) => it.call(call("fs_read", { path: it.put("a.txt", `${text(99)}\n`.repeat(501)) })), /Lines 1 to 500 of 501/],
    ["10,000 to move", (it) => (it.crowd("many", 10_001), it.call(call("fs_move", { items: [{ from: "many/*", to: "moved/" }] }))), /more than 10,?000 items/],
    ["10,000 to copy", (it) => (it.crowd("many", 10_001), it.call(call("fs_copy", { items: [{ from: "many/*", to: "copied/" }] }))), /more than 10,?000 items/],
    ["10,000 to delete", (it) => (it.crowd("many", 10_001), it.call(call("fs_rm", { paths: ["many/*"] }))), /more than 10,?000 items/],
    ["50 in a row of the audit trail", async (it) => {
      it.crowd("many", 51);
      await it.call(call("fs_rm", { paths: ["many/*"] }));
      const trail = await it.ask("read_audit", { filter: { text: "", workspace: it.workspace }, room: 1 });
      return `${JSON.parse(trail.match(/"details":(\[.*?\])/)![1]).length} files`;
    }, /^50 files/],
    ["30 MB to compare", async (it) => {
      it.put("a.txt", `${text(99)}\n`.repeat(300_000) + "b");
      await it.call(call("fs_rm", { paths: ["a.txt"] }));
      const changes = await it.ask("list_changes", { scope: { Since: [it.task, 0] }, room: 1 });
      return it.ask("compare", { name: "a.txt", before: JSON.parse(changes.match(/\{"size":30000001,"hash":"\w+"\}/)![0]) });
    }, /"Sizes"/],
  ],
  commands: [
    ["256 kB", (it) => it.call(shell("echo ".padEnd(256 * 1024 + 1, "a"))), /longer than 256 KB/i],
    ["64 levels", (it) => it.call(shell(nested(65, "true", (inner) => `echo $(${inner})`))), /more than 64 levels/],
    ["its time", (it) => it.call(shell("sleep 600", { timeout: 0.2 })), /timed out after 0.2 s/],
    ["2,000 hidden paths", async (it) => {
      test.skip(!/bubblewrap/i.test((await it.app.api("find_sandbox")).tier), "needs bubblewrap");
      it.crowd(".", 2_001, "pem");
      await it.start([shell("echo hello")], { mode: "auto" });
      const { body } = await it.tab.until(() => it.tab.all("card_raised")[0]);
      await it.app.api("delete_task", { id: it.task });
      return JSON.stringify(body.card);
    }, /\d\.pem/],
    ["64 MB of output", (it) => it.call(shell(`yes ${text(99)} | head -c ${64 * MB + 1}`)), /has the first 64 MB/],
    ["10 in the background", (it) =>
      it.call(together(...times(11, (at) => shell(`sleep ${60 + at}`, { background: true })))).finally(() => it.app.api("delete_task", { id: it.task })),
      /^failed: .*\b10\b/],
    ["24 terminals", async (it) => {
      // The cap counts the whole stack of each thread, and a terminal has several.
      it.cap(250 * MB);
      const open: number[] = [];
      while (open.length < 24) open.push(await it.app.api("open_terminal", { workspace: it.workspace }));
      const answer = await it.ask("open_terminal", {});
      await Promise.all(open.map((terminal) => it.app.api("close_terminal", { workspace: it.workspace, terminal })));
      return answer;
    }, /24 are open, which is the limit/],
    ["2,000 lines of a terminal", async (it) => {
      const terminal = await it.app.api("open_terminal", { workspace: it.workspace });
      // It has 24 rows, of which the last shows the end.
      await watch(it, terminal, "the-end", "exec sh -c 'seq -f line%g 2024; printf the-%s end; exec cat'\r");
      const shown = await watch(it, terminal, "the-end");
      await it.app.api("close_terminal", { workspace: it.workspace, terminal });
      return `from ${shown.match(/line\d+/)}`;
    }, /^from line2$/],
  ],
  documents: [
    ["250 MB", (it) => (it.sparse("book.pdf", 250 * MB + 1, "%PDF-1.7\n"), it.call(call("fs_read", { path: "book.pdf" }))), /up to 250 MB/],
    ["250 MB in a terminal", (it) => it.cli("read", it.sparse("book.pdf", 250 * MB + 1, "%PDF-1.7\n")), /250 MB/],
    ["250 MB in a preview", (it) => it.ask("preview_file", { path: it.sparse("book.pdf", 250 * MB + 1, "%PDF-1.7\n"), as_text: false }), /up to 250 MB/],
    ["250 MB in one query", (it) => it.call(call("sql", { files: [it.sparse("a.csv", 125 * MB), it.sparse("b.csv", 125 * MB + 1)] })), /up to 250 MB/],
    ["250 MB in one zip", (it) => it.call(call("zip", { path: "all.zip", files: [it.sparse("a.mov", 125 * MB), it.sparse("b.mov", 125 * MB + 1)] })), /up to 250 MB/],
    ["250 MB in one merge", (it) => {
      const parts = [125 * MB, 125 * MB + 1].map((bytes, at) => ({ from: it.sparse(`${at}.pdf`, bytes, "%PDF-1.7\n") }));
      return it.call(call("pdf_pages", { items: [{ path: "all.pdf", parts }] }));
    }, /up to 250 MB/],
    ["2 GB in an archive", (it) => it.call(call("unzip", { path: it.put("all.zip", archive(["a.txt"], 2_000 * MB + 1)) })), /over 2(\.0)? GB unpacked/],
    ["2 GB in an Office file", (it) => it.call(call("fs_read", { path: it.put("a.docx", archive(["word/document.xml"], 2_000 * MB + 1)) })), /over 2(\.0)? GB unpacked/],
    ["10,000 files to unzip", (it) => it.call(call("unzip", { path: it.put("all.zip", archive(times(10_001, (at) => `${at}.txt`))) })), /more than 10,?000 files/],
    // The cap is met long before the parser's own limit, by the same means.
    ["the parser's memory", (it) => {
      const query = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 4001) SELECT zeroblob(1000000) || i FROM n";
      return it.call(call("sql", { files: [it.put("orders.csv", orders(1))], query }));
    }, /4(\.0)? GB of memory/],
    ["6 pages to render", (it) => it.call(call("doc_write", { path: "a.pdf", markdown: "Hello" }), call("render", { path: "a.pdf", pages: times(7, (at) => at + 1) })), /up to 6 pages/],
    ["200 rows of a query", (it) => it.call(call("sql", { files: [it.put("orders.csv", orders(201))], query: "SELECT * FROM orders" })), /first 200/],
    ["5,000 points in a chart", (it) => it.call(chart("line", 5_001)), /the limit here is 5,?000/],
    ["20 slices in a pie", (it) => it.call(chart("pie", 21)), /up to 20 values/],
    ["200 kB of a preview", (it) => preview(it, text(200_001)), /^200000 bytes .* cut$/],
    ["5,000 lines of a preview", (it) => preview(it, "a\n".repeat(5_001)), / 5000 lines, cut$/],
    ["200 columns of a preview", (it) => it.ask("sheet_rows", { path: it.put("a.csv", times(201, String).join()), sheet: 0, first_row: 0 }), /\["GR",\d+\]\],"more_columns":true/],
    ["300 characters of a cell's preview", (it) => it.ask("sheet_rows", { path: it.put("a.csv", `b,c\n${text(301)},1`), sheet: 0, first_row: 0 }), /"a{299,300}…"/],
  ],
  tables: [
    ["10,000 files", (it) => it.call(useTool("extract", { name: "All", files: [it.crowd("many", 10_001)], columns: columns(1) })), /more than 10,?000 files/],
    ["30 columns", (it) => it.call(useTool("extract", { name: "All", files: [it.put("a.txt", "Hello")], columns: columns(31) })), /1 to 30 columns/],
    ["60 characters in a column's name", (it) => it.call(extract(it, { name: text(61) })), /name may have 60 characters/],
    ["4,000 in a question", (it) => it.call(extract(it, { question: text(4_001) })), /a question 4,?000/],
    ["500 rows from a part", (it) => {
      const rows = times(501, (at) => ({ "Column 0": { value: `Row ${at}`, quote: "Hello" } }));
      return it.call({ ...say(JSON.stringify({ rows })), when: "Hello" }, extract(it, {}, { list: true }));
    }, /over 500 rows/],
    ["2 MB of text", (it) => it.call(useTool("extract", { name: "All", files: [it.put("a.txt", text(2 * MB + 1))], columns: columns(1) })), /over 2(\.0)? MB of text/],
    ["60 scanned pages", (it) => {
      it.put("logo.png", LOGO);
      const merge = call("pdf_pages", { items: [{ path: "scans.pdf", parts: times(61, () => ({ from: "scan.pdf" })) }] });
      return it.call(call("doc_write", { path: "scan.pdf", markdown: "![](logo.png)" }), merge, useTool("extract", { name: "All", files: ["scans.pdf"], columns: columns(1) }));
    }, /60 scanned pages/],
  ],
  Skills: [
    ["200 MB in an archive's file", (it) => audit(it, it.sparse("all.zip", 200 * MB + 1)), /more than 200 MB/],
    ["200 MB in a folder", (it) => (it.put("SKILL.md", SKILL), it.sparse("film.mov", 200 * MB + 1 - SKILL.length), audit(it, it.folder)), /more than 200 MB/],
    ["200 MB unpacked", (it) => audit(it, it.put("all.zip", archive(["SKILL.md"], 200 * MB + 1))), /more than 200 MB/],
    ["10,000 files", (it) => (it.put("SKILL.md", SKILL), it.crowd("many", 10_000), audit(it, it.folder)), /10,000 files/],
    ["1 MB in SKILL.md", (it) => audit(it, it.put("SKILL.md", SKILL.padEnd(MB + 1, "a"))), /larger than 1 MB/],
    ["3 checks that wait", async (it) => {
      const source = { Named: it.put("SKILL.md", SKILL) };
      const { id } = await it.app.api("audit_skills", { source });
      for (let at = 0; at < 3; at++) await it.app.api("audit_skills", { source });
      return it.ask("install_skills", { audit: id, names: ["memo"] });
    }, /no longer has the files/],
    ["5 reviews", async (it) => {
      times(6, (at) => it.put(`memo-${at}/SKILL.md`, skill(at)));
      // It is not told to install them, and so fails.
      return it.cli("skills", "install", it.folder);
    }, /too many for the model to review/],
    ["60 kB in a review", async (it) => {
      const { id } = await it.app.api("audit_skills", { source: { Named: it.put("SKILL.md", SKILL.padEnd(60_001, "a")) } });
      await it.host.model.script(review);
      return it.ask("review_skill", { audit: id, name: "memo" });
    }, /"partial":true/],
    ["10 kB in the model's list", async (it) => {
      times(300, (at) => it.host.put(`.deskhand/skills/memo-${at}/SKILL.md`, skill(at, text(200))));
      await it.start([say("Seen.")]);
      await it.tab.ended().finally(() => rmSync(join(it.host.home, ".deskhand/skills"), { recursive: true }));
      const [list, rest] = (await it.host.model.requests()).at(-1)!.match(/Skills\. If one fits.*?and (\d+) more/)!;
      return `${Math.round(list.length / 1000)} kB, and ${rest} more`;
    }, /^10 kB, and [1-9]\d* more/],
  ],
  connectors: [
    ["1 MB of configuration, pasted", (it) => it.ask("import_connectors", { text: "{}".padEnd(MB + 1), save: false }), /larger than 1 MB/],
    ["4 images in a result", async (it) => {
      const content = Array(5).fill({ type: "image", mimeType: "image/png", data: LOGO.toString("base64") });
      await withConnector(it, `"tools/call": () => (${JSON.stringify({ content })})`, () => it.call(useTool("album__show")));
      return imagesSent(it);
    }, /^4 images/],
    // It is held in memory until it proves too long.
    ["64 MB in a message", (it) =>
      withConnector(it, `"tools/call": () => ({ content: [{ type: "text", text: "a".repeat(${64 * MB}) }] })`, () => (it.cap(200 * MB), it.call(useTool("album__show")))),
      /^failed: .*(64 MB|64000000 bytes)/s],
    ["64 MB in a message over HTTP", async (it) => {
      it.site.routes["/mcp"] = ({ method: verb, body }) => {
        if (verb !== "POST") return { status: 405 };
        const { id, method } = JSON.parse(body);
        const results: Record<string, (() => object) | undefined> = {
          initialize: () => ({ protocolVersion: "2025-11-25", capabilities: { tools: {} }, serverInfo: { name: "album", version: "1" } }),
          "tools/list": () => ({ tools: [{ name: "show", inputSchema: { type: "object" } }] }),
          "tools/call": () => ({ content: [{ type: "text", text: text(64 * MB) }] }),
        };
        const result = results[method]?.();
        const answer = { jsonrpc: "2.0", id, ...(result ? { result } : { error: { code: -32601, message: "" } }) };
        return id === undefined ? { status: 202 } : { headers: { "content-type": "application/json" }, body: JSON.stringify(answer) };
      };
      it.host.configure({ album: { type: "http", url: it.site.at("/mcp") } });
      it.cap(200 * MB);
      return it.call(useTool("album__show")).finally(() => it.host.configure({}));
    }, /^failed: .*(64 MB|64000000 bytes)/s],
    ...([["sse", eventServer], ["ws", webSocketServer]] as const).map(([type, server]): Limit => [`64 MB in a message over ${type}`, async (it) => {
      it.host.configure({ far: { type, url: await server(it.host, text(64 * MB)) } });
      it.cap(300 * MB);
      return it.call(useTool("far__hello")).finally(() => it.host.configure({}));
    }, /^failed: .*64 MB/s]),
    ["a call's time", (it) => withConnector(it, `"tools/call": () => new Promise(() => {})`, () => it.call(useTool("album__show")), { timeoutMs: 200 }), /^failed: .*no answer/],
    ["5 seconds for a list", async (it) => {
      it.host.configure({ small: it.host.small({}, "silent") });
      let listed = "";
      await it.uncapped(async () => (listed = await it.ask("list_prompts", {})));
      const [{ state }] = (await it.app.api("list_connectors", { start: false }).finally(() => it.host.configure({}))).connectors;
      return `${listed}, while ${JSON.stringify(state)}`;
    }, /^Accepted: \[\], while "starting"/i],
    ["20 pages of a list", (it) => {
      const list = (kind: string, pages: number) =>
        `"${kind}/list": (asked, at = Number(asked?.cursor ?? 1)) => ({ ${kind}: [{ name: "page", uri: "page:" + at }], nextCursor: at < ${pages} ? String(at + 1) : undefined })`;
      const count = async (kind: string) => `${(await it.app.api(`list_${kind}`, { workspace: it.workspace })).length} ${kind}`;
      return withConnector(it, `${list("resources", 20)}, ${list("prompts", 21)}`, async () => {
        const counts = `${await count("resources")}, ${await count("prompts")}`;
        return `${counts}: ${(await it.app.api("list_connectors", { start: false })).connectors[0].log}`;
      });
    }, /^20 resources, 0 prompts: .*20 pages/],
    ["1 MB of configuration, in a file", (it) => it.cli("mcp", "import", it.put("mcp.json", "{}".padEnd(MB + 1))), /larger than 1 MB/],
  ],
  agents: [
    ["64 KB", (it) => it.ask("import_agent", { file: "long.md", content: [...Buffer.from(text(64_001))] }), /larger than 64 KB/],
    ["60 characters in a name", (it) => it.ask("save_agent", { agent: { name: text(61), instructions: "Be brief." } }), /"name":"a{60}"/],
    ["24 members", (it) => team(it, 5, 5), /24 members at most/],
    ["8 departments", (it) => team(it, 9, 1), /8 departments/],
    ["12 sub-agents", (it) => it.call(useTool("delegate", { tasks: times(13, (at) => ({ name: `Part ${at}`, task: "Go" })) })), /1 to 12 tasks/],
    ["50,000 bytes in a brief", (it) => it.call(useTool("delegate", { tasks: [{ name: "Part", task: text(50_001) }] })), /at most 50,?000 bytes/],
    ["50 steps in a plan", (it) => it.call(call("plan", { steps: times(51, (at) => ({ title: `Step ${at}` })) })), /1 to 50 steps/],
  ],
  memory: [
    ["512 KB in a file", (it) => it.ask("save_memory", { name: "USER.md", edited: { text: text(512 * 1024 + 1), stamp: "" } }), /larger than 512 KB/],
    ["10 facts", (it) => it.call(useTool("memory_save", { facts: times(11, (at) => `Fact ${at}`) })), /1 to 10 facts/],
    ["400 characters in a fact", (it) => it.call(useTool("memory_save", { facts: [text(401)] })), /at most 400 characters/],
  ],
  "the web": [
    ["400 characters in a search", (it) => it.call(useTool("search__search", { query: text(401) })), /1 to 400 characters/],
    ["20 results of a search", async (it) => {
      const results = times(21, (at) => ({ title: `Hit ${at + 1}`, url: `https://kettles.example/${at}`, content: "" }));
      it.site.routes["/searxng/search"] = () => ({ body: JSON.stringify({ results }) });
      await it.app.api("set_web_settings", { settings: it.site.engines({ searxng: it.site.at("/searxng") }), keys: [] });
      return it.call(useTool("search__search", { query: "kettles", count: 21 }));
    }, /Hit 20(?!.*Hit 21)/s],
    ["8,000 characters in an address", (it) => it.call(useTool("fetch__fetch", { url: it.site.at().padEnd(8_001, "a") })), /up to 8,?000 characters/],
    ["25 MB in a page", (it) => it.call(useTool("fetch__fetch", { url: served(it, 25 * MB + 1) })), /over 25 MB/],
    ["200 MB in a download", (it) => it.call(useTool("fetch__download", { url: served(it, 200 * MB + 1, { "content-length": 200 * MB + 1 }), path: "a.txt" })), /over 200 MB/],
    // It is held in memory until it proves too large.
    ["200 MB in a download of unknown length", (it) =>
      (it.cap(300 * MB), it.call(useTool("fetch__download", { url: served(it, 200 * MB + 1), path: "a.txt" }))),
      /over 200 MB/],
    ["10 redirects", (it) => {
      times(11, (at) => (it.site.routes[`/hop/${at}`] = () => ({ status: 302, headers: { location: at < 10 ? `/hop/${at + 1}` : "/" } })));
      return it.call(useTool("fetch__fetch", { url: it.site.at("/hop/0") }));
    }, /more than 10 times/],
  ],
  "the browser": [
    ["20 files in an upload", async (it) =>
      (await withBrowser(it)).call(navigate(it.site.at("/upload")), call("browser__upload", { ref: "Receipt", paths: times(21, (at) => it.put(`${at}.txt`)) })),
      /1 to 20 files/],
    ["200 MB in an upload", async (it) =>
      (await withBrowser(it)).call(navigate(it.site.at("/upload")), call("browser__upload", { ref: "Receipt", paths: [it.sparse("film.mov", 200 * MB + 1)] })),
      /up to 200 MB/],
    ["50 MB in a page of the folders", async (it) => (await withBrowser(it)).call(navigate(it.sparse("page.html", 50 * MB + 1))), /up to 50 MB/],
    ["20 frames", async (it) => {
      it.site.routes["/frames"] = () => times(21, (at) => `<iframe srcdoc="Frame ${at + 1}."></iframe>`).join("");
      return (await withBrowser(it)).call(navigate(it.site.at("/frames")));
    }, /Frame 20\.(?!.*Frame 21)/s],
    ["a wait's time", async (it) => (await withBrowser(it)).call(navigate(it.site.at()), call("browser__wait", { text: "Closed", seconds: 0.2 })), /has not come to/],
    ["12 tabs", async (it) => (await withBrowser(it)).call(together(...times(13, (at) => navigate(it.site.at(`/?${at}`), { new_tab: true })))), /12 tabs are open/],
  ],
  "the desktop": [
    ["5,000 typed characters", async (it) => {
      test.skip(spawnSync("which", ["Xvfb"]).status !== 0, "needs Xvfb");
      const { child, line } = await start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], { PATH: process.env.PATH });
      it.host.env.DISPLAY = `:${line}`;
      await it.app.api("set_switch", { kind: "connector", name: "built-in:desktop", enabled: true });
      return it.cli("mcp", "call", "desktop", "type", JSON.stringify({ text: text(5_001) })).finally(() => (delete it.host.env.DISPLAY, child.kill()));
    }, /up to 5,?000 characters/],
  ],
  code: [
    ["1,000 changed files", (it) => (repository(it), it.crowd(".", 1_001), it.ask("read_git", {})), /"more_files":true/],
    ["3,000 lines of a change", (it) => (repository(it), it.put("a.txt", "a\n".repeat(3_001)), it.ask("read_git_diff", { path: "a.txt" })), /"is_cut":true/],
    ["2,000 repositories", async (it) => {
      it.site.routes["/api/v3/user"] = () => JSON.stringify({ login: "tester" });
      it.site.routes["/api/v3/user/repos"] = ({ query }) => {
        const page = Number(query.get("page") ?? 1);
        const listed = times(page <= 20 ? 100 : 1, (at) => ({ full_name: `acme/shop-${page}-${at}` }));
        return { headers: { link: page <= 20 ? `<?page=${page + 1}>; rel="next"` : "" }, body: JSON.stringify(listed) };
      };
      await it.app.api("connect_github", { address: it.site.at(""), token: "stand-in" });
      return `${(await it.app.api("list_repositories").finally(() => it.app.api("disconnect_github"))).length} listed`;
    }, /^2000 listed/],
  ],
  workflows: [
    ["512 KB", (it) => it.workflow("format: 1\n#".padEnd(512_001, "a")), /at most 512 kB/i],
    ["1,000 steps", (it) => it.workflow(times(1_001, (at) => set(`step_${at}`))), /at most 1,?000 steps/],
    ["8 levels", (it) => it.workflow([nested<object>(9, set("inner"), (inner, at) => ({ id: `level_${at}`, type: "group", steps: [inner] }))]), /at most 8 deep/],
    ["1,000 rounds", (it) => it.workflow([loop("each", 1_001, set("inner"))]), /at most 1,?000\b/],
    ["12 lanes", (it) => it.workflow([{ id: "all", type: "parallel", steps: times(13, (at) => set(`lane_${at}`)) }]), /at most 12 steps/],
    ["5 levels of calls", (it) => linked(it, 7, (at) => (at < 6 ? [at + 1] : [])), /at most 5 deep/],
    ["20 in a run", (it) => linked(it, 21, (at) => (at ? [] : times(20, (other) => other + 1))), /at most 20 workflows/],
    ["a day's wait", (it) => it.workflow([{ id: "pause", type: "wait", seconds: 86_401 }]), /from 0 to 86,?400/],
    ["an hour for a command", (it) => it.workflow([{ id: "run_it", type: "command", run: "true", timeout: 3_601 }]), /from 1 to 3,?600/],
    ["1 MB in a value", (it) => it.workflow([set("long", `{{ 'a' * ${MB + 1} }}`)]), /at most 1(\.0)? MB/],
    ["1 MB in a file that is read", (it) => it.workflow([tool("fs_read", { path: it.put("a.txt", text(MB + 1)) })]), /1(\.0)? MB/],
    ["5,000 entries", (it) => it.workflow([tool("fs_list", { path: it.crowd("many", 5_001) })]), /at most 5,?000 entries/],
    ["5,000 rows", (it) => it.workflow([tool("sql", { files: [it.put("orders.csv", orders(5_001))], query: "SELECT * FROM orders" })]), /5,?000/],
    ["200 words and signs", (it) => it.workflow([set("sum", `{{ ${times(101, () => 1).join(" + ")} }}`)]), /at most 200 words and signs/],
    ["20 elif tags", (it) => it.workflow([set("choice", `{% if false %}${"{% elif false %}".repeat(21)}{% endif %}`)]), /20 elif tags/],
    ["500,000 instructions", (it) => it.workflow([set("slow", "{% for a in range(500) %}{% for b in range(500) %}{% endfor %}{% endfor %}")]), /500,?000/],
    ["20,000 steps in a run", (it) => it.workflow([loop("outer", 20, loop("inner", 999, set("each")))]), /at most 20,?000 steps/],
    // A run holds several copies of what it has gathered.
    ["50 MB of results", (it) =>
      (it.cap(250 * MB), it.workflow([loop("each", 52, tool("fs_read", { path: it.put("a.txt", text(0.99 * MB)) }))])),
      /at most 50 MB/],
  ],
  settings: [
    ["1,000 bytes in a rule", (it) => it.ask("save_rule", { rule: { tool: "shell", pattern: text(1_001), allow: false } }), /1,?000/],
    ["50,000 bytes of sensitive files", (it) => it.ask("set_sensitive_files", { list: text(50_001) }), /longer than 50,?000 bytes/],
    ["20 quiet runs of a monitor", async (it) => {
      const id = Number((await schedule(it, { when: "2099-01-01 at 9", is_monitor: true })).match(/^Accepted: (\d+)/)![1]);
      const runs = async (): Promise<[{ task: number | null; outcome: string }][]> => (await it.app.api("read_schedule", { id })).runs;
      for (let at = 0; at < 21; at++) {
        await it.host.model.script(say("Nothing to report."));
        await it.app.api("run_schedule", { id });
        await until(async () => (await runs())[0][0].outcome).toMatch(/quiet/i);
      }
      await until(async () => (await runs())[20][0].task).toBeNull();
      return `${(await runs()).filter(([run]) => run.task).length} kept`;
    }, /^20 kept/],
    ["200 bytes in a timetable", (it) => schedule(it, { when: `0${",0".repeat(96)} 9 * * *` }), /\b200\b/],
  ],
};

for (const [area, limits] of Object.entries(LIMITS)) {
  for (const [what, past, answer] of limits) {
    test(`${area}: ${what}`, async ({ capped }) => {
      expect(await past(capped)).toMatch(answer);
      if (capped.took) test.info().annotations.push({ type: "milliseconds", description: String(capped.took) });
      await capped.start([say("Still here.")]);
      expect(await capped.tab.ended()).toEqual({ kind: "done" });
    });
  }
}

// The page refuses this one itself, and sends nothing.
inBrowser("Skills: 5 MB chosen in the browser", async ({ desk, page }) => {
  await desk.ready();
  await page.goto(`${desk.origin}/skills`);
  await desk.link("Add Skills").click();
  await page.locator("[type=file]").setInputFiles({ name: "all.zip", mimeType: "application/zip", buffer: Buffer.alloc(5 * MB + 1) });
  await expect(page.getByRole("alert")).toContainText("larger than the 5 MB");
});

// It is tidied as the server starts.
for (const [what, sizes, days] of [["500 MB", [500 * MB, 1], 1], ["30 days", [1, 1], 30.01]] as const) {
  onHost(`documents: ${what} in the cache`, async ({ host }) => {
    const cache = join(host.home, ".deskhand/cache");
    ["newer", "older"].forEach((name, at) => {
      const written = Date.now() / 1000 - (days - 0.02 * (1 - at)) * 86_400;
      host.put(`.deskhand/cache/${name}`, "");
      truncateSync(join(cache, name), sizes[at]);
      utimesSync(join(cache, name), written, written);
    });
    await host.serve();
    await until(() => readdirSync(cache)).toEqual(["newer"]);
  });
}
