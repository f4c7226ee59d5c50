-- A chain whose states, moves and title would all mean something to TeX, Mermaid, HTML or Markdown.
local texts = {
  "<b>x</b> &lt;", "\\input{x} 50%", "a_b^c $$d$$ #1", "\"q\" `r` 'end'", "**s** [t](u)", "end",
  "1. a|b; ~c", "fa:fa-car --> z", "%%{init}%%", "río 河 α",
}
return {
  title = "}\\bye <i>&",
  start = 1,
  moves = function(s, emit) if s < #texts then emit(texts[s], s + 1) end end,
  solved = function(s) return s == #texts end,
  format = function(s) return texts[s] end,
  parse = function(text) for s in ipairs(texts) do if texts[s] == text then return s end end end,
}
