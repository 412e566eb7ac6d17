-- Acts as a writer in the open file, and prints what Neovim showed as JSON.
local PATIENCE_MS = 60000
local seen = {}

local function await(what, condition)
  assert(vim.wait(PATIENCE_MS, condition, 20), "timed out waiting for " .. what)
end

local function underlined()
  return vim.tbl_map(function(one)
    local lines = vim.api.nvim_buf_get_text(0, one.lnum, one.col, one.end_lnum, one.end_col, {})
    return table.concat(lines, "\n")
  end, vim.diagnostic.get(0, { severity = vim.diagnostic.severity.WARN }))
end

local function act(title)
  vim.lsp.buf.code_action({
    apply = true,
    filter = function(action)
      return vim.startswith(action.title, title)
    end,
  })
end

vim.lsp.config("readlint", { settings = { readlint = { inlayHints = true } } })
vim.lsp.inlay_hint.enable()

vim.cmd.edit(arg[1])
await("a diagnostic", function()
  return #underlined() > 0
end)
seen.opened = underlined()
await("a hint for each sentence", function()
  return #vim.lsp.inlay_hint.get({ bufnr = 0 }) == 2
end)

vim.fn.search("utilize")
vim.lsp.buf.hover()
await("the hover", function()
  return vim.b.lsp_floating_preview
end)
local hover = vim.api.nvim_win_get_buf(vim.b.lsp_floating_preview)
seen.hover = table.concat(vim.api.nvim_buf_get_lines(hover, 0, -1, true), "\n")

act('Replace "utilize" with "use" →')
await("the rewrite", function()
  return vim.fn.search("utilize", "n") == 0
end)

act("Ignore this sentence")
await("the diagnostic to clear", function()
  return #underlined() == 0
end)
vim.cmd("silent write")

seen.formats = {}
for index = 2, #arg do
  vim.cmd.edit(arg[index])
  await("a diagnostic in " .. arg[index], function()
    return #underlined() > 0
  end)
  seen.formats[arg[index]] = underlined()
end
io.stdout:write(vim.json.encode(seen))
