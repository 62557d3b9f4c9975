import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import getPort, { portNumbers } from "get-port";
import sirv from "sirv";
import { say } from "./terminal.ts";

const SITE = fileURLToPath(new URL("../../dist/", import.meta.url));
const HOST = "127.0.0.1";
const USUAL_PORT = 4321;

async function serve({ port: asked }: { port?: string }): Promise<void> {
  if (!existsSync(`${SITE}index.html`))
    throw new Error("The site has not been built. Run npm run build.");
  if (asked !== undefined && !(/^\d+$/.test(asked) && Number(asked) < 2 ** 16))
    throw new Error("--port must be a number up to 65535.");
  const port =
    asked === undefined
      ? await getPort({
          host: HOST,
          port: portNumbers(USUAL_PORT, USUAL_PORT + 100),
        })
      : Number(asked);

  const files = sirv(SITE, {
    etag: true,
    maxAge: 0,
    onNoMatch: (_, response) =>
      response
        .writeHead(404, { "Content-Type": "text/html" })
        .end(readFileSync(`${SITE}404.html`)),
  });
  const server = createServer((request, response) => {
    // Lessons link to each other relatively, which needs the slash.
    if (/^(\/[\w-]+)+$/.test(request.url ?? ""))
      response.writeHead(301, { Location: `${request.url}/` }).end();
    else files(request, response);
  }).listen(port, HOST);
  await once(server, "listening").catch(() =>
    Promise.reject(
      new Error(`Port ${port} cannot be used. Choose another with --port.`),
    ),
  );

  const address = server.address() as { port: number };
  say(`The course is at http://localhost:${address.port}/ (Ctrl+C stops it).`);
  if (asked === undefined && port !== USUAL_PORT) {
    say(
      `Port ${USUAL_PORT} is busy. A browser keeps saved work for each address, so work saved there will not show here.`,
    );
  }
}

export const serveCommand: Command = new Command("serve")
  .description("Serve the course to this computer only. It needs no network.")
  .option("--port <number>", `the port to listen on (default: ${USUAL_PORT})`)
  .action(serve);
