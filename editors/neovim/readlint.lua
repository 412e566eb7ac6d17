-- Save as ~/.config/nvim/plugin/readlint.lua. It needs Neovim 0.11 or later.
vim.filetype.add({ extension = { mdx = "mdx" } })
vim.lsp.config("readlint", {
  cmd = { "readlint", "server" },
  filetypes = { "asciidoc", "html", "markdown", "mdx", "plaintex", "rst", "tex", "text" },
  root_markers = { "readlint.toml", ".readlint.toml", ".git" },
})
vim.lsp.enable("readlint")
