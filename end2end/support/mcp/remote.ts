// Servers that are reached by address, all on loopback.
import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type RequestListener, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { WebSocketServer } from "ws";
import type { Host } from "./host";

/** The reply to a message, if it wants one. The only tool, `hello`, gives `greeting`. */
function reply(message: string, greeting: string) {
  const { id, method } = JSON.parse(message);
  const results: Record<string, unknown> = {
    initialize: { protocolVersion: "2025-11-25", capabilities: { tools: {} }, serverInfo: { name: "far", version: "1" } },
    "tools/list": { tools: [{ name: "hello", inputSchema: { type: "object" } }] },
    "tools/call": { content: [{ type: "text", text: greeting }] },
  };
  const outcome = results[method] ? { result: results[method] } : { error: { code: -32601, message: "No such method" } };
  return id === undefined ? undefined : { jsonrpc: "2.0", id, ...outcome };
}

async function listen(host: Host, listener?: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  host.cleanUps.push(() => server.close().closeAllConnections());
  return { server, origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** Unless told otherwise, it greets with the subprotocol and the `X-Key` header that it was opened with. */
export async function webSocketServer(host: Host, greeting?: string) {
  const { server, origin } = await listen(host);
  new WebSocketServer({ server }).on("connection", (socket, { headers }) =>
    socket.on("message", (message) => {
      const answer = reply(String(message), greeting ?? `${socket.protocol} ${headers["x-key"]}`);
      if (answer) socket.send(JSON.stringify(answer));
    }),
  );
  return origin.replace("http", "ws");
}

/** One that answers over server-sent events. */
export async function eventServer(host: Host, greeting: string) {
  let events: ServerResponse;
  const { origin } = await listen(host, async (request, response) => {
    if (request.method === "GET") {
      events = response.writeHead(200, { "content-type": "text/event-stream" });
      return events.write("event: endpoint\ndata: /messages\n\n");
    }
    const answer = reply(await text(request), greeting);
    response.writeHead(202).end();
    if (answer) events.write(`event: message\ndata: ${JSON.stringify(answer)}\n\n`);
  });
  return origin;
}

/**
 * A server and its authorization server in one. Only its challenge says where to sign in, a refresh token works once,
 * and the user always agrees.
 */
export async function guardedServer(host: Host, lifetime: number) {
  const grants: string[] = [];
  let [access, refresh, challenge] = ["", "", ""];
  const { origin } = await listen(host, async (request, response) => {
    const [{ pathname, searchParams: query }, body] = [new URL(request.url!, origin), await text(request)];
    const send = (status: number, json?: unknown, headers = {}) =>
      response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(json));
    switch (pathname) {
      case "/resource":
        return send(200, { resource: `${origin}/mcp`, authorization_servers: [`${origin}/tenant`] });
      case "/.well-known/oauth-authorization-server/tenant":
        return send(200, {
          issuer: `${origin}/tenant`,
          authorization_endpoint: `${origin}/authorize`,
          token_endpoint: `${origin}/token`,
          registration_endpoint: `${origin}/register`,
          response_types_supported: ["code"],
          code_challenge_methods_supported: ["S256"],
          token_endpoint_auth_methods_supported: ["client_secret_post"],
        });
      case "/register":
        return send(201, { ...JSON.parse(body), client_id: "client", client_secret: "client-secret" });
      case "/authorize":
        challenge = query.get("code_challenge")!;
        return send(302, {}, { location: `${query.get("redirect_uri")}?code=code&state=${query.get("state")}` });
      case "/token": {
        const form = Object.fromEntries(new URLSearchParams(body));
        const proof = createHash("sha256").update(form.code_verifier ?? "").digest("base64url");
        const isDue = form.grant_type === "refresh_token" ? form.refresh_token === refresh : proof === challenge;
        if (!isDue || form.client_secret !== "client-secret") return send(400, { error: "invalid_grant" });
        grants.push(form.grant_type);
        [access, refresh] = [randomUUID(), randomUUID()];
        return send(200, { token_type: "Bearer", access_token: access, refresh_token: refresh, expires_in: lifetime });
      }
      case "/mcp": {
        if (request.method !== "POST") return send(405);
        if (request.headers.authorization !== `Bearer ${access}`) {
          return send(401, {}, { "www-authenticate": `Bearer resource_metadata="${origin}/resource"` });
        }
        const answer = reply(body, "hello, member");
        return send(answer ? 200 : 202, answer);
      }
      default:
        return send(404);
    }
  });
  const expire = () => (access = randomUUID());
  return { url: `${origin}/mcp`, grants, expire, revoke: () => (refresh = expire() + "-revoked") };
}
