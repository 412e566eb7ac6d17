// Checks each line of standard input, a document as a JSON string, and prints the seconds it took.
import { createInterface } from "node:readline";
import { remark } from "remark";
import preset from "./remarkrc.js";

const processor = remark().use(preset).freeze();

for await (const line of createInterface({ input: process.stdin })) {
  const text = JSON.parse(line);
  const start = performance.now();
  await processor.run(processor.parse(text), text);
  console.log((performance.now() - start) / 1000);
}
