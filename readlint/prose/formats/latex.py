"""LaTeX. Nothing is expanded, so a document's own commands are judged by their arguments."""

import re
from unicodedata import normalize

from readlint.prose.blocks import LINE_BREAK, Prose
from readlint.prose.closers import Closers, end_of
from readlint.prose.formats import latex_commands as commands
from readlint.prose.limits import check_nesting
from readlint.prose.looking_ahead import Signs

_TOKEN = re.compile(
    r"\\(?:[A-Za-z@]++\*?|[\s\S]?)|%.*+(?:\n[ \t]*+(?![ \t\n]))?|\n\s*\n|\$\$?|[{}~&]|``?|''|---?"
    r"|!!\^?a?(?=\{)"
)
_LIGATURES = {"~": " ", "``": "“", "`": "‘", "''": "”", "--": "–", "---": "—"}
_BRACE_TOKENS = r"[{}]|\\(?:url|href)(?=\{)\{[^{}]*+\}|\\[\s\S]|%.*"
_MATHS_STOP = re.compile(
    r"(?<!\\right)(?<!\.)\.(?:\s|\\[,;!\\]|\}|\\(?:label|tag|end)\{[^{}]*\}|\\(?:nonumber|qedhere))*+\Z"
)
_GAP = r"[ \t]*+(?:%.*+)?\n?[ \t]*+"
_OPTIONAL = r"\[(?:[^\[\]{}]|\{(?:[^{}]|\{[^{}]*+\})*+\}|\[[^\[\]]*+\]){0,1000}+\]"
_OPTIONS_BELOW = re.compile(r"[ \t]*+\n[ \t]*+\[(?:[htbpH!]++|[\w ]++=.*)\]")
_OPTIONS = re.compile(rf"(?:[ \t]*+{_OPTIONAL}|<[\d+.,| -]++>|\([lr]{{1,2}}\))*+")
_BEFORE_BRACE = re.compile(rf"{_GAP}(?=\{{)")
_BARE_ARGUMENT = re.compile(r"[ \t=]*+\\[A-Za-z@]++")
_DEFINED_NAME = re.compile(r"\s*+(?:\{[^{}]*+\}|\\(?:[A-Za-z@]++|.)[^{\[\n]*+)")
_ENVIRONMENT = re.compile(r"\s*+\{([^{}\\]{1,50})\}")
_VERBATIM = re.compile(
    r"(?:\[[^\]\n]*+\])?(?:\{\w++\}(?=[{|]))?(?:\{(?:[^{}\n]|\{[^{}\n]*+\})*+\}|([^\s{]).{0,500}?\1)"
)
_URL_ARGUMENT = re.compile(r"\{[^{}]*+\}")
_ACCENTED = re.compile(r"\{\\?([A-Za-z])\}| ?\\([ij])\b ?| ?([A-Za-z])")
_LENGTH = r"-?[\d.]++\s*+(?:(?:pt|em|ex|cm|mm|fil+)\b|\\[a-z]++)|-?[\d.]++in\b"
_ASSIGNMENT = re.compile(
    rf"\s*+=?\s*+(?:{_LENGTH})(?:\s*+(?:plus|minus)\s*+(?:{_LENGTH}))*+|=-?\d++"
)
_WORDS_IN_A_ROW = re.compile(r"(?<![\\\w])[A-Za-z]{2,}+[,.:;]?[\s~]++[A-Za-z$\\!{]")
_DOCUMENT_START = re.compile(r"^[^%\n]*?\\begin\s*\{document\}", re.MULTILINE)
_NOT_IN_PREAMBLE = re.compile(
    r"^[ \t]*+\\(?:chapter|(?:sub)*section|begin\{(?:[vV]erbatim|lstlisting|minted))\b|\\verb.\\b",
    re.MULTILINE,
)
_ABSTRACT = re.compile(
    r"^[ \t]*+\\(?:begin\{abstract\}(?:[^\\]++|\\(?!(?:begin|end)\{abstract))*+\\end\{abstract\}"
    r"|abstract\{(?:[^{}]++|\{(?:[^{}]++|\{[^{}]*+\})*+\})*+\})",
    re.MULTILINE,
)
_SETTINGS = re.compile(r"\{\s*+[\w /.-]{1,30}+=")
_COMMENT = re.compile(r"\\.|%(.*)")
_LINE_END = re.compile(r"[ \t]*+(?:%|\n|\Z)")

NESTING = Signs(
    r"\{(?P<opens_group>)|%.*+|\}(?P<closes_group>)"
    # The shallow groups that follow are passed over, as maths is full of them.
    r"(?:[^{}%\\]++|\\(?!begin|end|verb|url|href).|\{[^{}%]*+(?:\{[^{}%]*+\}[^{}%]*+)*+\})*+"
    r"|\\(?:[\\{}%]|verb\*?(\W).{0,500}?\3|(?:url|href)\{[^{}]*+\}|end\{document\}[\s\S]*+"
    rf"|begin\{{((?=\w*+\}})(?:{commands.NOT_PROSE_ENVIRONMENT}))\}}"
    r"(?:[^\\]++|\\(?!end\{\4))*+"
    r"|begin\{(?P<opens>[\w*]++)\}|end\{(?P<closes>[\w*]++)\})"
)


def read(prose: Prose) -> None:
    text = prose.source.text
    body = _DOCUMENT_START.search(text) if "{document}" in text else None
    # A chapter has no preamble, though it may show one as an example.
    start = body.end() if body and not _NOT_IN_PREAMBLE.search(text, 0, body.end()) else 0
    reader = _Reader(prose)
    # Some classes want the abstract in the preamble.
    first, last = abstract.span() if (abstract := _ABSTRACT.search(text, 0, start)) else (0, 0)
    for comment in _COMMENT.finditer(text, 0, start):
        if comment[1] is not None and not first <= comment.start() < last:
            prose.add_comment(comment[1], *comment.span())
    reader.read(first, last)
    prose.end_block()
    reader.read(start, len(text))


class _Reader:
    """Each handler is given the range of its token, and returns the offset from which to go on."""

    def __init__(self, prose: Prose) -> None:
        self._prose = prose
        self._text = prose.source.text
        self._closers = Closers(self._text, _BRACE_TOKENS)
        self._environments: list[tuple[str, int]] = []
        self._depth = 0
        self._end = len(self._text)

    def read(self, position: int, end: int) -> None:
        prose = self._prose
        check_nesting(self._depth)
        self._depth += 1
        outer_end, self._end = self._end, end
        while position < end and (token := _TOKEN.search(self._text, position, end)):
            prose.add_text(position, token.start())
            position = min(self._token(token[0], *token.span()), end)
        prose.add_text(position, end)
        self._end = outer_end
        self._depth -= 1

    def _token(self, token: str, start: int, end: int) -> int:
        prose = self._prose
        if token in commands.MATHS_CLOSERS:
            return self._maths(token, start, end)
        if token[0] == "\\":
            return self._command(token[1:].removesuffix("*"), start, end)
        if token == "{":
            return self._group(start, start)
        if token in _LIGATURES:
            prose.add(_LIGATURES[token], start, end)
        elif token[0] == "%":
            comment = token.partition("\n")[0]
            prose.add_comment(comment.lstrip("%"), start, start + len(comment))
            if self._text[start - 1 : start] in (".", "?", "!"):
                prose.add(" ", start, start)
        elif token[0] == "!":  # A term in the notation of some textbooks: !!{set}, or !!a{set}.
            prose.add("a " if token[-1] == "a" else "", start, end)
        elif token[0] in "\n&":
            prose.end_block()
        return end

    def _command(self, name: str, start: int, end: int) -> int:
        prose = self._prose
        if name in commands.WRAPPERS:
            return self._wrapper(name, start, end)
        if name in ("begin", "end"):
            return self._environment(name, start, end)
        if name in commands.SYMBOLS:
            prose.add(commands.SYMBOLS[name], start, end)
            return end
        if name in commands.ACCENTS and (letter := _ACCENTED.match(self._text, end, self._end)):
            accented = letter[letter.lastindex or 0] + commands.ACCENTS[name]
            prose.add(normalize("NFC", accented), start, letter.end())
            return letter.end()
        if name in ("\\", "newline", "linebreak", "tabularnewline"):
            return self._line_break(start, end)
        if name in commands.CITATIONS:
            end = self._skip_arguments(end, 1)
            prose.add_citation(start, end)
            return end
        if name in commands.SILENT:
            return self._skip_arguments(end, commands.SILENT[name])
        if name in commands.BREAKS:
            prose.end_block()
            return self._skip_arguments(end, commands.BREAKS[name])
        if name in commands.WORDS:
            return self._word(start, self._skip_arguments(end, commands.WORDS[name]))
        if name in commands.VERBATIM and (code := _VERBATIM.match(self._text, end, self._end)):
            return self._word(start, code.end())
        if name in commands.ASIDES:
            return self._aside(self._skip_arguments(end, 0))
        if name in commands.DEFINITIONS:
            after_name = end_of(_DEFINED_NAME, self._text, end)
            return self._skip_arguments(after_name, commands.DEFINITIONS[name])
        if name == "item":
            return self._item(end)
        if name == "enquote":
            return self._quotation(start, end)
        if name == "iffalse" and (closer := self._closers.find(r"\\(?:fi|else)\b", end)):
            return closer.end()
        if name == "endinput":
            return self._end
        return self._unknown(name, start, end)

    def _unknown(self, name: str, start: int, end: int) -> int:
        """Read the arguments that hold running text. With none, the command shows as one word."""
        if assignment := _ASSIGNMENT.match(self._text, end, self._end):
            return assignment.end()
        if not name[:1].isalpha():
            return end
        braces, end = self._arguments(end)
        if braces and name.lower().endswith(("section", "chapter")):
            self._prose.end_block()
            return end
        texts = [
            brace
            for brace in braces
            if _WORDS_IN_A_ROW.search(self._text, *brace)
            and not _SETTINGS.match(self._text, *brace)
        ]
        for number, (opening, _) in enumerate(texts):
            if number:
                self._prose.add(LINE_BREAK, opening, opening + 1)
            self._group(opening, start if len(braces) == 1 else opening)
        if len(texts) > 1:
            self._prose.add(LINE_BREAK, end, end)
        is_on_own_line = _LINE_END.match(self._text, end) and self._prose.last_word()[-1] in ".!?:"
        if not (texts or is_on_own_line or (name.startswith("if") and not braces)):
            self._prose.add_code(start, end)
        return end

    def _wrapper(self, name: str, start: int, end: int) -> int:
        if name == "href" and (url := _URL_ARGUMENT.match(self._text, end)):
            end = url.end()
        else:
            end = self._skip_arguments(end, commands.WRAPPERS[name])
        brace = _BEFORE_BRACE.match(self._text, end_of(_OPTIONS, self._text, end), self._end)
        return self._group(brace.end(), start) if brace else end

    def _group(self, opening: int, markup_start: int) -> int:
        end = self._brace_end(opening)
        if end is None:
            return opening + 1
        first, blocks = len(self._prose.pieces), len(self._prose.blocks)
        self.read(opening + 1, end - 1)
        if blocks == len(self._prose.blocks):
            self._prose.wrap(first, markup_start, end)
        return end

    def _quotation(self, start: int, end: int) -> int:
        if not self._text.startswith("{", end):
            return end
        self._prose.add("“", start, end + 1)
        after = self._group(end, end)
        self._prose.add("”", after - 1, after)
        return after

    def _aside(self, position: int) -> int:
        prose = self._prose
        brace = _BEFORE_BRACE.match(self._text, position, self._end)
        if not brace or (end := self._brace_end(brace.end())) is None:
            return position
        prose.is_interleaved = True
        with prose.reading(prose.source):
            self.read(brace.end() + 1, end - 1)
        return end

    def _item(self, position: int) -> int:
        prose = self._prose
        prose.leave(self._environments[-1][1] if self._environments else 0)
        prose.enter("list-item")
        end = min(end_of(_OPTIONS, self._text, position), self._end)
        label = self._text.find("[", position, end)
        if label >= 0 and _WORDS_IN_A_ROW.search(self._text, label, end):
            self.read(label + 1, end - 1)
            prose.end_block()
        return end

    def _line_break(self, start: int, end: int) -> int:
        environment = self._environments[-1][0] if self._environments else ""
        if commands.ENVIRONMENT_ROLES.get(environment) == "table-cell":
            self._prose.end_block()
        else:
            self._prose.add(LINE_BREAK, start, end)
        return end_of(_OPTIONS, self._text, end + self._text.startswith("*", end))

    def _environment(self, command: str, start: int, end: int) -> int:
        prose = self._prose
        match = _ENVIRONMENT.match(self._text, end, self._end)
        if not match:
            return end
        name, end = match[1].removesuffix("*"), match.end()
        if command == "end":
            prose.end_block()
            if any(opened == name for opened, _ in self._environments):
                while (last := self._environments.pop())[0] != name:
                    pass
                prose.leave(last[1])
            return self._end if name == "document" else end
        if name in commands.MATHS_ENVIRONMENTS or commands.is_not_prose(name):
            closer = self._closers.find(rf"\\end\s*\{{{re.escape(name)}\*?\}}", end)
            if closer and closer.end() <= self._end:
                if name in commands.MATHS_ENVIRONMENTS:
                    return self._display(start, closer)
                prose.end_block()
                return closer.end()
        self._environments.append((name, prose.depth))
        check_nesting(len(self._environments))
        prose.enter(commands.ENVIRONMENT_ROLES.get(name, "division"))
        end = end_of(_OPTIONS_BELOW, self._text, end_of(_OPTIONS, self._text, end))
        return end if name in commands.PLAIN_ENVIRONMENTS else self._arguments(end)[1]

    def _maths(self, opener: str, start: int, end: int) -> int:
        closing = commands.MATHS_CLOSERS[opener]
        closer = self._closers.find_in_paragraph(closing, end)
        # Text inside maths may hold maths of its own, as in $a \text{ if $b$}$.
        while opener == "$" and closer:
            brace = self._closers.find(r"\{(?<!\\\{)", end)
            if not brace or brace.start() > closer.start():
                break
            end = self._brace_end(brace.start()) or brace.end()
            closer = self._closers.find_in_paragraph(closing, end)
        if not closer or closer.end() > self._end:
            return start + len(opener)
        if opener in ("$", "\\("):
            self._formula(start, closer)
            return closer.end()
        return self._display(start, closer)

    def _display(self, start: int, closer: re.Match[str]) -> int:
        self._prose.add(" ", start, start)
        if not self._formula(start, closer):
            self._prose.add(LINE_BREAK, closer.end(), closer.end())
        return closer.end()

    def _formula(self, start: int, closer: re.Match[str]) -> bool:
        """Add maths as one word, and say whether it holds its sentence's full stop."""
        prose, end = self._prose, closer.end()
        stop = _MATHS_STOP.search(self._text, max(start, closer.start() - 100), closer.start())
        prose.add_code(start, stop.start() if stop else end)
        if stop:
            prose.add(".", stop.start(), end)
        return bool(stop)

    def _word(self, start: int, end: int) -> int:
        self._prose.add_code(start, end)
        return end

    def _skip_arguments(self, position: int, count: int) -> int:
        text = self._text
        if count or text.startswith("[", position):
            position = end_of(_OPTIONS, text, position)
        for remaining in reversed(range(count)):
            if brace := _BEFORE_BRACE.match(text, position, self._end):
                position = self._brace_end(brace.end()) or position
            else:
                position = end_of(_BARE_ARGUMENT, text, position)
            if remaining or text.startswith("[", position):
                position = end_of(_OPTIONS, text, position)
        return min(position, self._end)

    def _arguments(self, position: int) -> tuple[list[tuple[int, int]], int]:
        """The range of each argument in braces that follows at once, and the end of them all."""
        braces: list[tuple[int, int]] = []
        while True:
            if self._text.startswith(("[", "<"), position):
                position = min(end_of(_OPTIONS, self._text, position), self._end)
            end = self._text.startswith("{", position) and self._brace_end(position)
            if not end:
                return braces, position
            braces.append((position, end))
            position = end

    def _brace_end(self, opening: int) -> int | None:
        end = self._closers.brace_end(opening)
        return end if end and end <= self._end else None
