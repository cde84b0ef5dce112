// HyperFormula as a contestant of SheetBenchmark. With FILE it prints the values; with FILE edit it times edits of A1.
import { readFileSync } from "node:fs";
import { HyperFormula } from "hyperformula";

const [file, mode] = process.argv.slice(2);
const rows = readFileSync(file, "utf8").trimEnd().split("\n").map((line) => line.split("\t"));
const engine = HyperFormula.buildFromArray(rows, {
  licenseKey: "gpl-v3",
  maxRows: 1048576,
  // Its documented setting for fast lookups. It costs time elsewhere, so it is on only where it helps.
  useColumnIndex: file.includes("lookups"),
});

if (mode === "edit") {
  const nanos = [];
  for (let edit = 1; edit <= 9; edit++) {
    const start = process.hrtime.bigint();
    engine.setCellContents({ sheet: 0, row: 0, col: 0 }, -edit);
    nanos.push(Number(process.hrtime.bigint() - start));
  }
  const numbers = engine.getSheetValues(0).flat().filter((value) => typeof value === "number");
  console.log(nanos.sort((a, b) => a - b)[4], numbers.reduce((sum, value) => sum + value));
} else {
  console.log(engine.getSheetValues(0).map((row) => row.join(",")).join("\n"));
}
