// The client that the conformance suite runs. It does what a user would: adds the server, lists its tools and calls
// them, accepts each form's defaults, and opens each sign-in address. All of the protocol is left to the binary.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

interface Call {
  name: string;
  arguments?: unknown;
}
interface Tool {
  name: string;
  inputSchema: { required?: string[]; properties?: Record<string, { type?: string }> };
}

const [program, url] = [process.env.DESKHAND_BIN!, process.argv[2]];
const context: { client_id?: string; client_secret?: string; toolCalls?: Call[] } = JSON.parse(
  process.env.MCP_CONFORMANCE_CONTEXT ?? "{}",
);
const home = mkdtempSync(join(tmpdir(), "deskhand-conformance-"));
const env = { HOME: home, PATH: process.env.PATH, DBUS_SESSION_BUS_ADDRESS: `unix:path=${join(home, "no-bus")}` };

/** Gives what it printed. A failure becomes this program's exit status. */
async function mcp(...args: string[]) {
  console.error(`$ deskhand mcp ${args.join(" ")}`);
  const child = spawn(program, ["mcp", ...args], { env, cwd: home });
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (piece) => (output += piece));
  child.stdin.on("error", () => {}).end("y\n".repeat(10));
  createInterface(child.stderr).on("line", (line) => {
    console.error(line);
    const address = line.match(/^Sign in to .* at (\S+)/)?.[1];
    if (address) {
      browse(address).catch((error) => {
        console.error(error);
        child.kill();
      });
    }
  });
  const [status] = await once(child, "close");
  console.log(output);
  if (status !== 0) process.exitCode = 1;
  return status === 0 ? output : undefined;
}

/** Follows redirects as a browser does, but never off this computer. */
async function browse(address: string) {
  if (!["localhost", "127.0.0.1"].includes(new URL(address).hostname)) throw new Error(`not local: ${address}`);
  const response = await fetch(address, { redirect: "manual" });
  const next = response.headers.get("location");
  if (next) return browse(new URL(next, address).href);
  if (!response.ok) throw new Error(`${response.status} from ${address}: ${await response.text()}`);
}

function callsFor(tools: Tool[]): Call[] {
  if (context.toolCalls) return context.toolCalls;
  const scenario = process.env.MCP_CONFORMANCE_SCENARIO;
  if (scenario === "json-schema-ref-no-deref") return [];
  if (scenario === "json-schema-2020-12-preservation") {
    return [{ name: tools[1].name, arguments: { schema: tools[0].inputSchema } }];
  }
  const samples: Record<string, unknown> = { number: 2, integer: 2, boolean: true, object: {}, array: [] };
  return tools.map(({ name, inputSchema: { required = [], properties = {} } }) => {
    const sample = (key: string) => (key === "uri" ? "file:///notes.txt" : (samples[properties[key]?.type ?? ""] ?? "text"));
    return { name, arguments: Object.fromEntries(required.map((key) => [key, sample(key)])) };
  });
}

try {
  const oauth = {
    clientId: context.client_id,
    clientSecret: context.client_secret,
    // The suite expects this very name. It serves as a client id, and is never fetched.
    clientMetadataUrl: "https://conformance-test.local/client-metadata.json",
  };
  writeFileSync(join(home, "suite.json"), JSON.stringify({ mcpServers: { suite: { type: "http", url, oauth } } }));
  await mcp("import", "suite.json");
  const tools = await mcp("tools", "suite");
  for (const call of tools ? callsFor(JSON.parse(tools)) : []) {
    await mcp("call", "suite", call.name, JSON.stringify(call.arguments ?? {}));
  }
} finally {
  rmSync(home, { recursive: true, force: true });
}
