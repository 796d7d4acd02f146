import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { BIN, scratchFolder } from "../../test-support/command.js";

export interface ServerOptions {
  /** A SQLite file or a PostgreSQL address. By default a scratch file; null leaves the flag out. */
  database?: string | null;
  port?: number;
  /** The command's file, if not this build's. */
  command?: string;
  args?: string[];
  env?: Record<string, string>;
}

export interface TestServer {
  /** Such as `http://127.0.0.1:41234/`. */
  url: string;
  port: number;
  pid: number;
  /** All that the process has printed so far. */
  output(): string;
  /** Sends a signal, and gives the exit status once the process has ended. */
  kill(signal: NodeJS.Signals): Promise<number | null>;
  stop(): Promise<void>;
}

/** Runs the built `serve` command on a free loopback port. */
export async function startServer(options: ServerOptions = {}): Promise<TestServer> {
  const scratch = scratchFolder();
  const { database = join(scratch, "tables.db"), port = 0, args = [], env = {} } = options;
  const child = spawn(
    process.execPath,
    [
      options.command ?? BIN,
      "serve",
      "--port",
      String(port),
      ...(database ? ["--database", database] : []),
      ...args,
    ],
    { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "pipe"] },
  );
  const killOnExit = () => child.kill("SIGKILL");
  process.once("exit", killOnExit);
  const ended = once(child, "close").then(([status]) => {
    process.off("exit", killOnExit);
    rmSync(scratch, { recursive: true, force: true });
    return status;
  });

  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => {
        output += text;
        const address = /http:\/\/\S+:\d+\//.exec(output);
        if (address) resolve(address[0]);
      });
    }
    ended.then(() => reject(new Error(`the server did not start: ${output}`)));
  });
  const kill = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return ended;
  };
  return {
    url,
    port: Number(new URL(url).port),
    pid: child.pid as number,
    output: () => output,
    kill,
    stop: async () => void (await kill("SIGTERM")),
  };
}
