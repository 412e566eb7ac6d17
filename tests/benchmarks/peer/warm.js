// Checks each line of standard input, a document as a JSON string, and prints its count of findings.
import { createInterface } from "node:readline";
import { remark } from "remark";
import { VFile } from "vfile";
import preset from "./remarkrc.js";

const processor = remark().use(preset).freeze();

for await (const line of createInterface({ input: process.stdin })) {
  const file = new VFile(JSON.parse(line));
  await processor.run(processor.parse(file), file);
  console.log(file.messages.length);
}
