// node spans.cjs chrono|recognizers: reads [[text, wall clock], ...], and writes [first, stop, from, to] for each date found.
process.env.TZ = "UTC";

function chrono() {
  const { casual } = require("chrono-node/en");
  return (text, now) =>
    casual.parse(text, now).map((found) => [found.index, found.index + found.text.length, found.start.date(), found.end?.date()]);
}

function recognizers() {
  const { DateTimeRecognizer } = require("@microsoft/recognizers-text-date-time");
  const model = new DateTimeRecognizer("en-us").getDateTimeModel();
  return (text, now) =>
    model.parse(text, now).flatMap((found) => {
      // Of two readings the past one comes first, and scores better.
      const value = found.resolution?.values?.[0];
      if (!value || value.type === "duration" || value.type === "set") return [];
      const date = (spelled) =>
        new Date(/^\d\d:/.test(spelled) ? `${now.toISOString().slice(0, 10)}T${spelled}` : spelled?.replace(" ", "T"));
      const isRange = value.Mod || value.timex?.startsWith("(");
      return [[found.start, found.end + 1, date(value.value ?? value.start), isRange ? date(value.end) : null]];
    });
}

const read = { chrono, recognizers }[process.argv[2]]();
const answers = JSON.parse(require("node:fs").readFileSync(0, "utf8")).map(([text, now]) => {
  try {
    // Python has no year before 1 or after 9999.
    return read(text, new Date(now)).filter(([, , ...times]) => !times.some((time) => time?.getFullYear() < 1 || time?.getFullYear() > 9999));
  } catch {
    return [];
  }
});
console.log(JSON.stringify(answers));
