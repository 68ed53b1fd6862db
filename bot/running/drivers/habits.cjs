// Loaded before a person's JavaScript, to call its function or to be lenient.
const fs = require("fs");

// Tests that were left in the file do nothing.
globalThis.test = globalThis.it = globalThis.describe = () => {};

globalThis.judgebot = {
  call(solution) {
    this.calling = true;
    const value = solution(...fs.readFileSync(0, "utf8").trim().split(/\s+/).map(Number));
    const plain = value == null || ["number", "bigint"].includes(typeof value);
    console.error("\n@judgebot returned", plain ? "" : typeof value, String(value));
    process.exit(0);
  },
};

function redirect(leniency, calls, ours) {
  for (const name of process.argv.includes(leniency) ? calls : []) {
    const real = fs[name];
    const isData = (file) => typeof file === "string" && !/\.[cm]?js(on)?$/.test(file);
    fs[name] = (file, ...rest) => real(isData(file) ? ours : file, ...rest);
  }
}
redirect("reads_a_file", ["readFileSync", "readFile", "createReadStream"], "input.txt");
redirect("writes_a_file", ["writeFileSync", "writeFile", "createWriteStream"], "output.txt");
