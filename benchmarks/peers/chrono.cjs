// What a chrono-node user would write in place of `memlab resolve`: node chrono.cjs LOG.jsonl > OUT.jsonl
process.env.TZ = "UTC";

const { createReadStream } = require("node:fs");
const { createInterface } = require("node:readline");
const { casual } = require("chrono-node/en");

const ROWS_A_WRITE = 1000;
let rows = [];

function flush() {
  process.stdout.write(rows.join(""));
  rows = [];
}

createInterface({ input: createReadStream(process.argv[2]) })
  .on("line", (line) => {
    const row = JSON.parse(line);
    row.claims = casual.parse(row.text, new Date(row.recorded_at)).map((found) => ({
      phrase: found.text,
      valid_from: found.start.date(),
      valid_to: found.end?.date() ?? null,
    }));
    if (rows.push(JSON.stringify(row) + "\n") === ROWS_A_WRITE) flush();
  })
  .on("close", flush);
