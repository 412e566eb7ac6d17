import remarkFrontmatter from "remark-frontmatter";
import remarkGfm from "remark-gfm";
import remarkRetext from "remark-retext";
import retextEnglish from "retext-english";
import retextReadability from "retext-readability";
import { unified } from "unified";

export default {
  plugins: [
    remarkFrontmatter,
    remarkGfm,
    [remarkRetext, unified().use(retextEnglish).use(retextReadability, { age: 16 })],
  ],
};
