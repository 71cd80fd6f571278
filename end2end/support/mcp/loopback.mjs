// A preload (`node --import`) for servers that would listen on every interface. Each gets a free port on loopback.
// LOOPBACK_PORT chooses the port, where 0 is any, and has it printed.
import dns from "node:dns";
import { Server } from "node:net";

const port = process.env.LOOPBACK_PORT;
const { listen } = Server.prototype;
Server.prototype.listen = function (...given) {
  if (port) this.once("listening", () => console.log(this.address().port));
  // Looking up the host would put off the binding, and some callers read the port at once.
  const { lookup } = dns;
  dns.lookup = (address, options, found = options) => found(null, options.all ? [{ address, family: 4 }] : address, 4);
  try {
    return listen.call(this, { host: "127.0.0.1", port: Number(port ?? 0) }, given.find((it) => typeof it === "function"));
  } finally {
    dns.lookup = lookup;
  }
};
